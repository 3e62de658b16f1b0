import type { Size } from '../../model/geometry.ts';
import { CHANGE } from './changes.ts';
import { callRound, type Code, SIDE_NAMES } from './code.ts';
import { PAIR, type Pair, pairOf, turned, unnamedPair } from './pairs.ts';
import { lineAt } from './sheet.ts';
import { sameBreaks, wholeBreaks } from './statements.ts';
import { GRID_MARK, type Span, type StatedEnd } from './surroundings.ts';

/** What the values that are passed along with the grid say. */
export interface Arguments {
  breaks: number | undefined;
  readonly ends: StatedEnd[];
  /** Where those values are written. */
  readonly used: Span[];
}

/** A number as it is written, or a pair. */
interface Value extends Span {
  readonly value: string | Pair;
}

const NO_SOLVER =
  /^(assert|expect|print|log|dump|stringify|equal|deepEqual|format|range|m(in|ax)$)/i;
const NUMBER = String.raw`(-?\d[\d.]{0,30})(?:_?[iu](?:\d\d|size))?`;
const VALUE = new RegExp(`^(?:${NUMBER}|${PAIR})$`, 'i');
const NAME_OF_BREAKS = /^\w*(?:break|remov|elimin|obstacle|bomb|wall)\w* ?[=:] ?/i;
const ASSIGNMENT = new RegExp(
  String.raw`\b([a-z_]\w{0,30})(?:: ?\w{1,9})? ?:?= ?(${NUMBER}|${PAIR})(?= {0,200}(?:[,;\n]|$))`,
  'gi',
);
/** What follows a grid that is passed whole, or copied, and not a row of it. */
const WHOLE_ARGUMENT = /^\s*(?:(?:\.\w+\(\)|\[:\])\s*)*[,)]/;
const NAME_OF_SIDE = new RegExp(`^(?:${SIDE_NAMES})$`, 'i');
const MOST_VALUES = 7;

/** Reads k and the ends from the calls that take the grid, and from bare values under a literal. */
export function readArguments(code: Code, size: Size, labelled: number | undefined): Arguments {
  const found: Arguments = { breaks: labelled, ends: [], used: [] };
  const variables = variablesIn(code.text);
  const seen = new Set<Span>();
  for (const grid of code.grids) {
    const call = callRound(code.calls, grid);
    const isPassed = call && WHOLE_ARGUMENT.test(code.text.slice(grid.to, call.to));
    if (call && (seen.has(call) || NO_SOLVER.test(call.name) || CHANGE.test(call.name))) continue;
    if (isPassed) seen.add(call);
    const spans = isPassed ? call.arguments.slice(0, 3 * MOST_VALUES) : linesUnder(code.text, grid);
    const values = spans.flatMap((span) => valueAt(code.text, span, variables) ?? []);
    const rest = withoutSize(values, size);
    const meaning = interpret(rest, spans[0]?.to < grid.from);
    if (!meaning) continue;
    const { breaks, pairs } = meaning;
    // A label outranks a number that only stands in the right place. That one is reported as unused.
    if (breaks !== undefined && labelled !== undefined && breaks !== labelled) continue;
    if (breaks !== undefined) found.breaks = sameBreaks(found.breaks, breaks);
    pairs.forEach(({ pair, from, to }, at) => {
      const source = { text: code.text.slice(from, to), line: lineAt(code.text, from) };
      found.ends.push({ ...pair, name: at === 0 ? 'start' : 'goal', source });
    });
    found.used.push(...values);
  }
  return found;
}

/** The variables that are given a number or a pair, and only once. A side is neither k nor an end. */
function variablesIn(text: string): Map<string, Span | null> {
  const variables = new Map<string, Span | null>();
  for (const { 0: all, 1: name, 2: value, index } of text.matchAll(ASSIGNMENT)) {
    if (NAME_OF_SIDE.test(name)) continue;
    const to = index + all.length;
    variables.set(name, variables.has(name) ? null : { from: to - value.length, to });
  }
  return variables;
}

function valueAt(
  text: string,
  span: Span,
  variables: ReadonlyMap<string, Span | null>,
): Value | null {
  const written = text.slice(span.from, span.to).trimStart();
  const variable = variables.get(written.trimEnd());
  if (variable) return valueAt(text, variable, new Map());
  const trimmed = written.trimEnd();
  const match = trimmed.length < 200 && VALUE.exec(trimmed.replace(NAME_OF_BREAKS, ''));
  if (!match) return null;
  const from = span.to - written.length;
  return { from, to: from + trimmed.length, value: match[1] ?? pairOf(match.slice(2)) };
}

/** The values that follow a literal, one to a line, as a judge shows a test case. */
function linesUnder(text: string, grid: Span): Span[] {
  if (text.slice(grid.from, grid.to) !== GRID_MARK) return [];
  const spans: Span[] = [];
  const next = /[,;]?\s+([^\n]*)/y;
  // The rows leave their line breaks between the mark and a comma after it.
  next.lastIndex = grid.to + text.slice(grid.to).search(/[^\n]|$/);
  if (!/[,;]/.test(text.charAt(next.lastIndex))) next.lastIndex = grid.to;
  for (let line = next.exec(text); line && spans.length <= MOST_VALUES; line = next.exec(text)) {
    if (line[1].length > 200 || !VALUE.test(line[1].trim())) break;
    spans.push({ from: next.lastIndex - line[1].length, to: next.lastIndex });
  }
  return spans;
}

/** C and its kin pass the grid's sides along with it. */
function withoutSize(values: readonly Value[], { width, height }: Size): readonly Value[] {
  const [first, second] = values.map(({ value }) =>
    typeof value === 'string' ? Number(value) : 0,
  );
  const isSize = (first === height && second === width) || (first === width && second === height);
  return isSize ? values.slice(2) : values;
}

interface Meaning {
  readonly breaks: number | undefined;
  readonly pairs: readonly (Span & { readonly pair: Pair })[];
}

/** One number is k; two pairs or four numbers are the ends, which k may follow. Null for anything else. */
function interpret(values: readonly Value[], isBeforeGrid: boolean): Meaning | null {
  const numbers = values.flatMap(({ value, from, to }) =>
    typeof value === 'string' ? { value, from, to } : [],
  );
  const pairs = values.flatMap(({ value, from, to }) =>
    typeof value === 'string' ? [] : { pair: value, from, to },
  );
  if (pairs.length === 0 && numbers.length >= 4) {
    for (let end = 0; end < 2; end++) {
      const [first, second] = numbers.splice(0, 2);
      const pair = unnamedPair(Number(first.value), Number(second.value));
      if (!Number.isInteger(pair.row) || !Number.isInteger(pair.column)) return null;
      // Game libraries, such as PathFinding.js, take x and y, and then the grid.
      pairs.push({
        pair: isBeforeGrid ? turned(pair) : pair,
        from: Math.min(first.from, second.from),
        to: Math.max(first.to, second.to),
      });
    }
  }
  if (numbers.length > 1 || (pairs.length !== 0 && pairs.length !== 2)) return null;
  return { breaks: numbers.length > 0 ? wholeBreaks(numbers[0].value) : undefined, pairs };
}
