import { InputError } from '../../errors.ts';
import { checkSize } from '../../model/limits.ts';
import { count } from '../../words.ts';
import { type Line } from './block.ts';
import { wholeBreaks } from './labels.ts';
import { type Sheet } from './sheet.ts';

/** Two sides in either order. */
export interface SizeLine {
  readonly sides: readonly [number, number];
  readonly line: number;
}

interface Framed {
  readonly lines: readonly Line[];
  readonly size: SizeLine | null;
  readonly breaks: number | undefined;
}

const NUMBERS =
  /^(0|[1-9]\d{0,14})(?:[\s,;x×]{1,4}(0|[1-9]\d{0,14}))?(?:[\s,;]{1,4}(0|[1-9]\d{0,14}))?[\s,;]*$/;

function numbersOn({ text }: Line): number[] | null {
  return NUMBERS.exec(text.trim())?.slice(1).filter(Boolean).map(Number) ?? null;
}

/** Lines of one maze have the same shape: as many values, and if just one, as long. */
function shapeOf({ text }: Line): string {
  const values = text.trim().split(/\s*[,;\t]\s*|\s+/, 9);
  return values.length === 1 ? `${values[0].length} long` : `${values.length} values`;
}

/** Parts a judge's numbers from the rows: the size and k before them, or k alone after them. */
export function takeSizeLine(all: readonly Line[]): Framed {
  const filled = all.filter(({ text }) => /[^\s,;]/.test(text) && !/^\W*\p{L}{3}/u.test(text));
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
  const size = head.length > 0 ? { sides: [first, second] as const, line: head[0].number } : null;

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
  const taken = new Set(isK ? [...head, tail] : head);
  return {
    lines: taken.size > 0 ? all.filter((line) => !taken.has(line)) : all,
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
