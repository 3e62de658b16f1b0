import { type Point } from './maze/maze.ts';

/** A number with thousands separators. `toLocaleString` would cost start-up time to load. */
export function figure(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function count(value: number, noun: string): string {
  return `${figure(value)} ${noun}${value === 1 ? '' : 's'}`;
}

export function place([x, y]: Point): string {
  return `row ${y}, column ${x}`;
}

export function routeLength(cells: number): string {
  return `${count(cells, 'cell')} (${count(cells - 1, 'move')})`;
}

/** A user's text inside a message: cut short, and with nothing that a terminal would act on. */
export function quoted(text: string): string {
  const shown = text.length > 40 ? `${text.slice(0, 37)}…` : text;
  return `"${shown.replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, '\ufffd')}"`;
}
