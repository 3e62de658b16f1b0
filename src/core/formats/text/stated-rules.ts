// Words round a grid that speak of its rules. Each could mean something else, so the user is asked.
import { type Choice, type ReadOptions, UnclearInput } from '../reading.ts';
import { lineAt } from './sheet.ts';
import { cite } from './surroundings.ts';

const [WALL_WORD, OPEN_WORD] = [
  'wall|block(?:ed)?|obstacle',
  'path|open|free|empty|walkable|floor',
];
const MEANS = String.raw` ?(?:=|:|-|-->|is|are|means|for|represents?|denotes?)(?: an?| the)?(?: cell is)? ?`;
const ONE_IS_OPEN = new RegExp(
  String.raw`\b(?:0s?${MEANS}(?:${WALL_WORD})|1s?${MEANS}(?:${OPEN_WORD})|(?:${WALL_WORD}) ?[=:] ?0\b(?!,? ?\d)|(?:${OPEN_WORD}) ?[=:] ?1\b(?!,? ?\d))|AcceptableTiles\(\[?1\b`,
  'i',
);
/** The word itself unless it is denied, or a list of steps that goes up and left at once. */
const DIAGONAL =
  /(?<!(?:\bno|not|never|without|disable)[\w ]{0,16})diagonal(?![\w .]{0,16}(?:["']? ?[:=] ?(?:false|0|\S*never)|not|never))|[[({] ?-1, ?-1 ?[\])}](?=[-\s,1[\](){}0]{0,80}1, ?1)|[[{](?: ?-?[01],){7} ?-?[01] ?[\]}](?<=-1.{0,40})/i;

const DIAGONAL_CHOICES: readonly Choice[] = [
  { label: 'diagonal steps', options: { diagonal: true } },
  { label: 'diagonal steps that may pass a corner', options: { diagonal: true, cutCorners: 1 } },
  {
    label: 'diagonal steps that may squeeze between walls',
    options: { diagonal: true, cutCorners: 2 },
  },
];

/** The corners that PathFinding.js would cut. Its `diagonalMovement` overrides its two older options. */
function cornersNamedIn(text: string): number {
  if (/DiagonalMovement\W{1,4}always/i.test(text)) return 2;
  if (/If_?At_?Most_?One_?Obstacle/i.test(text)) return 1;
  if (/Only_?When_?No_?Obstacle|dontCrossCorners\W{1,4}true/i.test(text)) return 0;
  return Number(/allowDiagonal\W{1,4}true/i.test(text));
}

function citeMatch(pattern: RegExp, text: string): string | null {
  const match = pattern.exec(text);
  return match && cite({ text: match[0], line: lineAt(text, match.index) });
}

/** A line such as "wall: 0" or "allowDiagonal: true" has the shape of a judge's answer. */
export function speaksOfRules(line: string): boolean {
  return ONE_IS_OPEN.test(line) || /diagonal|corner/i.test(line);
}

export const ONE_IS_OPEN_CHOICE = { label: '1 as an open cell', options: { invert: true } };

export function askAboutRules(
  surroundings: string,
  rows: readonly string[],
  options: ReadOptions,
): void {
  const isKeyChosen = options.invert || options.costs || options.symbols;
  const key =
    !isKeyChosen && rows.some((row) => row.includes('1')) && citeMatch(ONE_IS_OPEN, surroundings);
  if (key) {
    const asWall = { label: '1 as a wall', options: { symbols: { 1: 'wall' as const } } };
    throw new UnclearInput(`${key} says that 1 is open and 0 a wall.`, [
      ONE_IS_OPEN_CHOICE,
      asWall,
    ]);
  }
  const steps =
    options.diagonal === undefined && !options.cutCorners && citeMatch(DIAGONAL, surroundings);
  if (steps) {
    const named = cornersNamedIn(surroundings);
    throw new UnclearInput(`${steps} may allow diagonal steps.`, [
      DIAGONAL_CHOICES[named],
      { label: 'straight steps only', options: { diagonal: false } },
      ...DIAGONAL_CHOICES.toSpliced(named, 1),
    ]);
  }
}
