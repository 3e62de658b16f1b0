// AssemblyScript: a breadth-first search of 256 cells at once, as the bits of two SIMD vectors.
// `npm run build:kernel` compiles it into flood-module.ts, and bitboard-field.ts calls it.

// The memory, in bytes. The caller writes the first two bitboards and reads the distances.
const OPEN: usize = 0;
const SOURCES: usize = 32;
const DISTANCES: usize = 64;
/** Eight bitboards, one for each bit of a distance. */
const PLANES: usize = DISTANCES + 4 * 256;
const REACHED: usize = PLANES + 8 * 32;
const UNREACHED = 1 << 28;

/** The cells beside those of `middle`. The other two hold the 64-bit words before and after each of its own. */
@inline function beside(before: v128, middle: v128, after: v128, distance: i32): v128 {
  const onward = v128.or(i64x2.shl(middle, distance), i64x2.shr_u(before, 64 - distance));
  const back = v128.or(i64x2.shr_u(middle, distance), i64x2.shl(after, 64 - distance));
  return v128.or(onward, back);
}

@inline function grown(before: v128, middle: v128, after: v128, open: v128, stride: i32): v128 {
  const next = v128.or(beside(before, middle, after, 1), beside(before, middle, after, stride));
  return v128.or(middle, v128.and(next, open));
}

@inline function flip(address: usize, bits: v128): void {
  v128.store(address, v128.xor(v128.load(address), bits));
}

/** Eight lanes, each all ones if its bit of this byte is set. */
@inline function spread(address: usize): v128 {
  const bits = i16x8(1, 2, 4, 8, 16, 32, 64, 128);
  return i16x8.eq(v128.and(v128.load_splat<i8>(address), bits), bits);
}

/** Writes the distances of the first `cells` cells, in rows of `stride`, and returns the number of layers. */
export function flood(stride: i32, cells: i32): i32 {
  const none = i64x2.splat(0);
  for (let at = PLANES; at < REACHED; at += 16) v128.store(at, none);
  let low = v128.load(SOURCES);
  let high = v128.load(SOURCES + 16);
  let layer = 1;
  for (; ; layer++) {
    // Each cell not yet reached counts one more. In Gray code, counting flips a single bit.
    const plane = PLANES + 32 * <usize>ctz(layer);
    flip(plane, v128.not(low));
    flip(plane + 16, v128.not(high));
    const seam = v128.shuffle<i64>(low, high, 1, 2);
    const nextLow = grown(v128.shuffle<i64>(none, low, 1, 2), low, seam, v128.load(OPEN), stride);
    const nextHigh = grown(seam, high, v128.shuffle<i64>(high, none, 1, 2), v128.load(OPEN + 16), stride);
    if (!v128.any_true(v128.or(v128.xor(low, nextLow), v128.xor(high, nextHigh)))) break;
    low = nextLow;
    high = nextHigh;
  }
  v128.store(REACHED, low);
  v128.store(REACHED + 16, high);

  // From Gray code to binary, and then from planes to one number for each cell.
  for (let at = REACHED - 48; at >= PLANES; at -= 16) flip(at, v128.load(at + 32));
  const far = i32x4.splat(UNREACHED);
  for (let byte: usize = 0; <i32>byte * 8 < cells; byte++) {
    let moves = none;
    for (let plane = REACHED - 32; plane >= PLANES; plane -= 32)
      moves = i16x8.sub(i16x8.shl(moves, 1), spread(plane + byte));
    const isReached = spread(REACHED + byte);
    const first = v128.bitselect(i32x4.extend_low_i16x8_u(moves), far, i32x4.extend_low_i16x8_s(isReached));
    const second = v128.bitselect(i32x4.extend_high_i16x8_u(moves), far, i32x4.extend_high_i16x8_s(isReached));
    v128.store(DISTANCES + 32 * byte, first);
    v128.store(DISTANCES + 32 * byte + 16, second);
  }
  return layer;
}
