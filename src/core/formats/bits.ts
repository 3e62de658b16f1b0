/** Eight cells a byte, lowest bit first. */
export function packBits(cells: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(Math.ceil(cells.length / 8));
  for (let cell = 0; cell < cells.length; cell++) bytes[cell >> 3] |= cells[cell] << (cell & 7);
  return bytes;
}

export function unpackBits(bytes: Uint8Array, length: number): Uint8Array {
  const cells = new Uint8Array(length);
  for (let cell = 0; cell < length; cell++) cells[cell] = (bytes[cell >> 3] >> (cell & 7)) & 1;
  return cells;
}
