import { InvalidArgumentError } from 'commander';
import { type Point, type Size } from '../core/model/geometry.ts';
import { type Footprint, FOOTPRINTS } from '../core/model/towers.ts';

export function wholeNumber(
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `from ${least}` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

export function seconds(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a number of seconds, such as 2 or 0.5.');
}

export function point(text: string): Point {
  const match = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text);
  if (match) return [Number(match[1]), Number(match[2])];
  throw new InvalidArgumentError('Give x,y: column, then row, from 0.');
}

export function size(text: string): Size {
  const match = /^(\d+)[x×](\d+)$/i.exec(text);
  if (match) return { width: Number(match[1]), height: Number(match[2]) };
  throw new InvalidArgumentError('Give WxH, such as 20x20.');
}

export function footprint(text: string): Footprint {
  const side = FOOTPRINTS.find((other) => [`${other}`, `${other}x${other}`].includes(text));
  if (side) return side;
  throw new InvalidArgumentError(`Give the side of a tower in cells: ${FOOTPRINTS.join(' or ')}.`);
}

/** Adds to the symbols of an earlier flag. A comma alone is itself the symbol. */
export function symbolList(text: string, earlier: readonly string[] = []): string[] {
  const symbols =
    text.length === 1 ? [text] : text.split(',').map((symbol) => symbol.trim() || symbol);
  if (!symbols.includes('')) return [...earlier, ...symbols];
  throw new InvalidArgumentError('Give symbols with commas between them, such as 2,3.');
}
