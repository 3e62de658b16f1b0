// Words round a grid that speak of its rules. Each could mean something else, so the user is asked.
import { type ReadOptions, UnclearInput } from '../reading.ts';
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

function citeMatch(pattern: RegExp, text: string): string | null {
  const match = pattern.exec(text);
  return match && cite({ text: match[0], line: lineAt(text, match.index) });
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
  const steps = options.diagonal === undefined && citeMatch(DIAGONAL, surroundings);
  if (steps) {
    throw new UnclearInput(`${steps} may allow diagonal steps.`, [
      { label: 'diagonal steps', options: { diagonal: true } },
      { label: 'straight steps only', options: { diagonal: false } },
    ]);
  }
}
