import { type Size } from '../../model/geometry.ts';
import { listOf } from '../../words.ts';
import { SIDE_NAMES } from './code.ts';
import { PAIR, type Pair, pairOf, unnamedPair } from './pairs.ts';
import { blanked, cite, type Excerpt, lineCounter, type Span } from './surroundings.ts';

/** Numbers whose place shows that they are not k, an end or a cell. */
const HARMLESS = new RegExp(
  [
    // An index, the size of a type, a prompt, or a cell that is set, which has a notice of its own.
    String.raw`(?:\[\w{1,9}\]){2} ?= ?[01]\b|(?<=\w|In |\[\D{1,9}\])\[\d{1,9}\](?!\[\d)|\[\d{1,9}\](?=\w|\[\D)|\bint ?\w*\[\d{1,9}\]\[\d{1,9}\]|\bint\[\d{1,9}, ?\d{1,9}\]|; ?\d{1,9}\]`,
    // The workings of a program: loops, sums and comparisons with 0 or 1, and steps to neighbours.
    String.raw`\bfor ?\(?(?:\w{1,8} )?\w{1,9} ?:?= ?\d{1,9};[^;\n]{0,40};|\brange\([-\d, ]{1,30}\)|\breturn -?[01]\b`,
    String.raw`(?<=[\w\])] ?)(?:[-+<>]=?|[=!]==?) ?[01]\b(?!\.\d)|\b0 ?<`,
    String.raw`[[({](?=[\s01,()[\]{}]{0,80}-1)[-\s01,()[\]{}]{8,200}`,
    // Prose: a numbered title, a date, an address, a key to the symbols, and a judge's explanation.
    String.raw`\b(?:level|maze|map|example|case|test|sample|input|problem|puzzle|figure|table|sheet|row) #?\d{1,9}\b(?![, ]{1,2}\d{1,9}\b)`,
    String.raw`\b\d{4}-\d\d-\d\d(?:[ T][\d:]{5,8})?|\bhttps?://\S{1,400}`,
    String.raw`\b[01] ?(?:=|:|-|is|means|for)(?: an?)? ?(?:wall|block|obstacle|path|open|free|empty)(?:, \d{1,9} at most *$)?`,
    String.raw`^(?:explanation\b|解释).{0,400}(?:\n.{1,400}){0,6}|^.{0,400}\) ?(?:->|→) ?\(.{0,400}`,
  ].join('|'),
  'gim',
);
const SIDE = new RegExp(
  String.raw`\b(?:${SIDE_NAMES})["']? ?(?::=|[=:]) ?(\d{1,9})\b|\b(\d{1,9}) ?(?:x|×|by) ?(\d{1,9})\b`,
  'gi',
);

/** What comes just before the answer that a test expects. */
const BEFORE_ANSWER =
  /(?:\bassert\w*(?:\.\w+)?!?\((?:t, )?|(?:\)|\b(?:got|result|actual)) ?[=!]==? ?|\.(?:to\w*|is\w*|equals?)\(|\bassert[^;]*\), ?|\b(?:expected|want|answer|output)["']? ?:?[=:] ?)$/i;
const NUMBERS = /(?<![\w.])-?\d[\d.]{0,40}(?:[ \t,;]{1,4}-?\d[\d.]{0,40}){0,40}/;
const ROW =
  /(?<![^\s"'`])(?=[#.SFEG]{0,40}#[#.SFEG]{0,40}\.|[#.SFEG]{0,40}\.[#.SFEG]{0,40}#)[#.SFEG]{3,80}|^[ "']{0,40}[#.]{3,80}(?=["',]{0,2}$)/;
const LEFTOVER = new RegExp(`${NUMBERS.source}|${ROW.source}`, 'gm');
const ON_AXIS = String.raw`\b[\w.]{0,30}?(row|col|x|y)\d?["']? ?:?[=:] ?(\d{1,9})\b`;
const POSITIONS = new RegExp(
  String.raw`${PAIR}|(?<![-\w.]|\d[, ]{1,2})(\d{1,9}(?:[, ]{1,2}\d{1,9}(?:(?:[, ]{1,2}\d{1,9}){2})?))(?![\w.]\d|\w|[, ]{1,2}-?\d)|${ON_AXIS}[,;\s]{1,20}(?:\w{1,6} )?${ON_AXIS}`,
  'gi',
);
const NAME_BEFORE = /\b[a-z_]\w*["']? ?:?[=:] ?$/i;
const MOST_NAMED = 3;
/** After this many, the notice says that there is more. */
const MOST_EXAMINED = 200;

/** The text round the grid, with blanks for what was `used` and for what is plainly harmless. */
export function leftoversOf(
  surroundings: string,
  used: readonly Span[],
  { width, height }: Size,
): string {
  const isSide = (side?: string): boolean => !side || [width, height].includes(Number(side));
  const isSize = (first: string, second: string): boolean =>
    [first, second].sort().join() === [width, height].map(String).sort().join();
  return withoutSpans(surroundings, used)
    .replace(HARMLESS, blanked)
    .replace(SIDE, (all, side?: string, first?: string, second?: string) =>
      [side, first, second].every(isSide) ? blanked(all) : all,
    )
    .replace(/[[(](\d{1,9})(?:\]\[|, ?)(\d{1,9})[\])]/g, (all, first: string, second: string) =>
      isSize(first, second) ? blanked(all) : all,
    );
}

/** What may be positions: pairs in brackets, two or four numbers in a row, and a value for each axis. */
export function loosePairs(leftovers: string, size: Size): (Pair & { source: Excerpt })[] {
  const lineOf = lineCounter(leftovers);
  const pairs: (Pair & { source: Excerpt })[] = [];
  for (const { 0: text, index, ...groups } of leftovers.matchAll(POSITIONS)) {
    if (isDecoration(text, size)) continue;
    const source = { text, line: lineOf(index) };
    const numbers = groups[5]?.split(/\D+/).map(Number) ?? [];
    const first = groups[6] ? 6 : 1;
    if (!groups[5])
      pairs.push({ ...pairOf([0, 1, 2, 3].map((group) => groups[first + group])), source });
    for (let at = 0; at < numbers.length; at += 2)
      pairs.push({ ...unnamedPair(numbers[at], numbers[at + 1]), source });
    if (pairs.length > MOST_EXAMINED) break;
  }
  return pairs;
}

/** Quotes each number and row that is left, so that none is dropped in silence. `known` is the answers that were taken out before. */
export function noticesOfLeftovers(text: string, known: readonly Excerpt[], size: Size): string[] {
  const lineOf = lineCounter(text);
  const [answers, unused]: Excerpt[][] = [[...known], []];
  let examined = 0;
  for (const { 0: found, index } of text.matchAll(LEFTOVER)) {
    const before = text.slice(Math.max(0, index - 120), index);
    if (++examined < MOST_EXAMINED && isDecoration(found, size)) continue;
    const isAnswer =
      examined < MOST_EXAMINED && /^-?\d+$/.test(found) && BEFORE_ANSWER.test(before);
    const name = NAME_BEFORE.exec(before)?.[0].replace(/["']/, '') ?? '';
    (isAnswer ? answers : unused).push({ text: name + found, line: lineOf(index) });
    if (unused.length > MOST_NAMED) break;
  }
  const notices: string[] = [];
  if (answers.length > 0) {
    notices.push(
      `${subject(answers)} taken for ${answers.length > 1 ? 'answers' : 'an answer'}, and not used.`,
    );
  }
  if (unused.length > 0) {
    notices.push(
      `${subject(unused)} not used. To make a number or a pair count, write "k = 2" or "start: row 0, column 1"; put a row with the others.`,
    );
  }
  return notices;
}

function subject(excerpts: readonly Excerpt[]): string {
  const named = excerpts.slice(0, MOST_NAMED).map(cite);
  if (excerpts.length > MOST_NAMED) named.push('more');
  return `${listOf(named)} ${named.length > 1 ? 'were' : 'was'}`;
}

function withoutSpans(text: string, spans: readonly Span[]): string {
  let [result, at] = ['', 0];
  for (const { from, to } of spans.toSorted((a, b) => a.from - b.from)) {
    if (from < at) continue;
    result += text.slice(at, from) + blanked(text.slice(from, to));
    at = to;
  }
  return result + text.slice(at);
}

/** Whether it is a line of one sign that is no row by its length, or numbers that count the columns. */
function isDecoration(found: string, { width }: Size): boolean {
  if (/^ *(\.+|#+)$/.test(found)) return found.trim().length !== width;
  const numbers = found.split(/[ \t,;]+/).map(Number);
  const isCounting = numbers[0] <= 1 && numbers.every((value, at) => value === numbers[0] + at);
  return (
    isCounting &&
    numbers.length >= Math.min(width, 40) &&
    numbers[numbers.length - 1] > 1 &&
    numbers.length > 1
  );
}
