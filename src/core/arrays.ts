/** The same array if it holds `length` items, else a copy with room to spare. */
export function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const grown = new Int32Array(Math.max(length, array.length * 2));
  grown.set(array);
  return grown;
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a === b) return true;
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** `Math.min` without a branch, for hot loops in which the processor could not predict one. */
export function lesser(a: number, b: number): number {
  const gap = (a - b) | 0;
  return (b + (gap & (gap >> 31))) | 0;
}

/** The parts one after another, as bytes unless `into` is given. */
export function joined(parts: readonly ArrayLike<number>[]): Uint8Array;
export function joined(parts: readonly ArrayLike<number>[], into: Int32Array): Int32Array;
export function joined(
  parts: readonly ArrayLike<number>[],
  into?: Int32Array,
): Uint8Array | Int32Array {
  const whole = into ?? new Uint8Array(parts.reduce((total, { length }) => total + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}
