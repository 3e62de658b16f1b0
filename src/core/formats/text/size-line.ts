import { InputError } from '../../errors.ts';
import { checkSize } from '../../model/limits.ts';
import { count } from '../../words.ts';
import type { Line } from './block.ts';
import { turned, unnamedPair } from './pairs.ts';
import type { Sheet } from './sheet.ts';
import { wholeBreaks } from './statements.ts';
import type { StatedEnd } from './surroundings.ts';

/** Two sides in either order. */
export interface SizeLine {
  readonly sides: readonly [number, number];
  readonly line: number;
  /** The start and the goal on the lines under it, if they are there. */
  readonly ends: readonly StatedEnd[];
}

interface Framed {
  readonly lines: readonly Line[];
  /** The lines that held the numbers. */
  readonly taken: readonly Line[];
  readonly size: SizeLine | null;
  readonly breaks: number | undefined;
}

const NUMBERS =
  /^(0|[1-9]\d{0,14})(?:[\s,;x×]{1,4}(0|[1-9]\d{0,14}))?(?:[\s,;]{1,4}(0|[1-9]\d{0,14}))?[\s,;]*$/;

/** How many numbers each line of a head with ends has: the size, the ends, and k before or after them. */
const HEAD_WITH_ENDS = /^(?:[123](?:22|4)|[12](?:1(?:22|4)|221|41|5)|[67])$/;

function withoutComment(line: Line): Line {
  const bare = /^(\d[\d ,]{0,60}) (?:#|\/\/) ?\p{Ll}/u.exec(line.text);
  return bare ? { ...line, text: bare[1] } : line;
}

function numbersOn({ text }: Line): number[] | null {
  return NUMBERS.exec(text.trim())?.slice(1).filter(Boolean).map(Number) ?? null;
}

/** Lines of one maze have the same shape: as many values, and if just one, as long. */
function shapeOf({ text }: Line): string {
  const values = text.trim().split(/\s*[,;\t]\s*|\s+/, 9);
  return values.length === 1 ? `${values[0].length} long` : `${values.length} values`;
}

/** Parts a judge's numbers from the rows: the size and k before them, or k alone after them. Among blank cells, a row of digits is no number. */
export function takeSizeLine(all: readonly Line[], hasBlankCells: boolean): Framed {
  const filled = all
    .filter(({ text }) => /[^\s,;]/.test(text) && !/^\W*\p{L}{3}/u.test(text))
    .map(withoutComment);
  const isWalledInDigits =
    hasBlankCells &&
    /^\d[\d ]*\d{3}|^\d{3}/.test(filled[0]?.text ?? '') &&
    filled[0].text.length === filled.at(-1)?.text.length;
  if (isWalledInDigits) return { lines: all, taken: [], size: null, breaks: undefined };
  const frame = frameWithEnds(filled) ?? plainFrame(filled);
  const taken = new Set(frame.taken.map(({ number }) => number));
  return { ...frame, lines: taken.size > 0 ? all.filter(({ number }) => !taken.has(number)) : all };
}

/** A size, then the start and the goal, which judges count from 1. */
function frameWithEnds(filled: readonly Line[]): Omit<Framed, 'lines'> | null {
  const lists: number[][] = [];
  for (const { text } of filled.slice(0, Math.min(4, filled.length - 1))) {
    if (!/^(?:(?:0|[1-9]\d{0,8})(?:[\s,]{1,4}|$)){1,7}$/.test(text.trim())) break;
    lists.push(text.match(/\d+/g)?.map(Number) ?? []);
  }
  for (; lists.length > 0; lists.pop()) {
    if (!HEAD_WITH_ENDS.test(lists.map(({ length }) => length).join(''))) continue;
    const taken = filled.slice(0, lists.length);
    const items = lists.flatMap((list, at) => list.map((value) => ({ value, line: taken[at] })));
    const sides = items.splice(0, Math.min(2, lists[0].length)).map(({ value }) => value);
    const isKFirst = lists[0].length === 3 || lists[1]?.length === 1;
    const k = items.length === 5 ? items.splice(isKFirst ? 0 : 4, 1)[0] : undefined;
    const isUnlikeRows = shapeOf(items[0].line) !== shapeOf(filled[filled.length - 1]);
    const isCounted = sides.includes(filled.length - taken.length);
    const hasNonCell = items.some(({ value }) => value > 1);
    const isPlausible = items.every(({ value }) => value <= Math.max(...sides));
    if (
      sides.includes(0) ||
      !isPlausible ||
      Number(isUnlikeRows) + Number(isCounted) + Number(hasNonCell) < 2
    )
      continue;
    // A row of digits looks like a k after the ends.
    if (k && !isKFirst && shapeOf(k.line) === shapeOf(filled[filled.length - 1])) continue;
    const ends = (['start', 'goal'] as const).map((name, at): StatedEnd => {
      const [{ value: first, line }, { value: second }] = items.slice(2 * at);
      const source = { text: `${first} ${second}`, line: line.number };
      return { ...unnamedPair(first, second), name, source, countsFrom: 1 };
    });
    const size = { sides: [sides[0], sides[1] ?? sides[0]] as const, line: taken[0].number, ends };
    return { taken, size, breaks: k?.value };
  }
  return null;
}

/** A judge that gives the width first gives the column first too. */
export function endsUnder({ sides, ends }: SizeLine, { rows }: Sheet): readonly StatedEnd[] {
  return sides[0] === rows.length ? ends : ends.map(turned);
}

function plainFrame(filled: readonly Line[]): Omit<Framed, 'lines'> {
  const [last, beforeLast] = [filled.at(-1), filled.at(-2)];
  const sample = filled.length > 3 ? beforeLast : last;
  const isRow = (line: Line, model = sample): boolean =>
    !!model && shapeOf(line) === shapeOf(model) && !/\s\d\d|\d\d\s/.test(line.text.trim());

  const head: Line[] = [];
  for (const line of filled.slice(0, 3)) {
    const numbers = numbersOn(line);
    if (!numbers || line === last || (numbers[0] === 0 && head.length === 0)) break;
    if (isRow(line) && !promisesRest(numbers, filled.length - head.length - 1, line)) break;
    head.push(line);
  }
  const numbers = head.map((line) => numbersOn(line) ?? []);
  // A lone number before a line of two is k.
  if (numbers[0]?.length === 1 && numbers[1]?.length === 2) numbers.push(numbers.shift() ?? []);
  const [first, second = first, k, extra] = numbers.flat();
  if (extra !== undefined) {
    throw new InputError(
      `Line ${head[0].number} begins more numbers than a size and a k. Give one case at a time.`,
    );
  }
  const size =
    head.length > 0 ? { sides: [first, second] as const, line: head[0].number, ends: [] } : null;

  const tail = last && beforeLast && /^(0|[1-9]\d*)[\s,;]*$/.test(last.text.trim()) ? last : null;
  const rowsAbove = filled.length - head.length - 1;
  // Of 0 and 1 alone, it may as well be a row that was cut short.
  const isK =
    tail &&
    k === undefined &&
    (size
      ? size.sides.includes(rowsAbove) && (!isRow(tail, beforeLast) || /^[2-9]\s*$/.test(tail.text))
      : !isRow(tail, beforeLast) &&
        (/[2-9]/.test(tail.text) || !/[01]/.test(beforeLast?.text ?? '')));
  if (isK && size) {
    throw new InputError(
      `The number on line ${tail.number} may be k, or the expected answer. Remove it, or write it as "k = ${tail.text.trim()}".`,
    );
  }
  return {
    taken: isK ? [...head, tail] : head,
    size,
    breaks: isK ? wholeBreaks(tail.text.replace(/\D/g, '')) : k,
  };
}

/** Whether a line that has a row's shape is a size all the same, as "3 3 1" is above three rows of three. */
function promisesRest(numbers: readonly number[], rowsLeft: number, { text }: Line): boolean {
  const [first, second = first] = numbers;
  const width = numbers.length > 1 ? numbers.length : text.trim().length;
  const fits = (first === rowsLeft && second === width) || (second === rowsLeft && first === width);
  return fits && /[2-9]/.test(text);
}

export function checkSizeLine({ sides: [first, second], line }: SizeLine, { rows }: Sheet): void {
  checkSize(Math.max(1, second), Math.max(1, first));
  const [height, width] = [rows.length, rows[0].length];
  const isRagged = rows.some((row) => row.length !== width);
  if (isRagged || (first === height && second === width) || (first === width && second === height))
    return;
  const isTurned = second !== width && first !== height && (first === width || second === height);
  const [promisedRows, promisedColumns] = isTurned ? [second, first] : [first, second];
  const mismatch =
    promisedRows === height
      ? `${count(promisedColumns, 'column')}, but there are ${width}`
      : `${count(promisedRows, 'row')}, but there are ${height}`;
  throw new InputError(`The header promises ${mismatch} (line ${line}).`);
}
