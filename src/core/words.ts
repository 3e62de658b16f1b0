/**
 * A number with thousands separators. `toLocaleString` would cost start-up time to load.
 * A fraction gets two decimals, or more if it would otherwise read as 0.
 */
export function formatNumber(value: number): string {
  const rounded = Number(Math.abs(value) < 0.01 ? value.toPrecision(1) : value.toFixed(2));
  return String(rounded).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

export function count(value: number, noun: string): string {
  return `${formatNumber(value)} ${noun}${value === 1 ? '' : 's'}`;
}

/** What a player places: a wall, or a tower where it covers more than one cell. */
export function towerNoun(footprint: number): string {
  return footprint === 1 ? 'wall' : 'tower';
}

export function formatPosition([x, y]: readonly [number, number]): string {
  return `row ${y}, column ${x}`;
}

export function routeLength({ cells, moves }: { cells: number; moves: number }): string {
  return `${count(cells, 'cell')} (${count(moves, 'move')})`;
}

/** A user's text inside a message: cut short, and with nothing that a terminal would act on. */
export function quoted(text: string): string {
  const shown = text.length > 40 ? `${text.slice(0, 37)}…` : text;
  return `"${shown.replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, '\ufffd')}"`;
}

/** Any value that a program may pass, as a message names it. A string is quoted, so that "3" is not taken for 3. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function' || typeof value === 'symbol') return `a ${typeof value}`;
  if (Array.isArray(value)) return `an array of ${count(value.length, 'item')}`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** "a", "a and b", or "a, b and c". */
export function listOf(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
