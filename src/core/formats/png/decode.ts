// fast-png is not used here: it unpacks without a limit, and garbles interlaced 1-bit pictures.
import { InputError } from '../../errors.ts';
import { type Size } from '../../model/geometry.ts';
import { MAX_CELLS } from '../../model/limits.ts';
import { formatNumber } from '../../words.ts';
import { inflateExactly } from '../inflate.ts';
import { onWhite, type Picture, WHITE } from '../picture/picture.ts';
import { brokenPng, type Chunk, chunksOf, viewOf } from './chunks.ts';

const [GREY, COLOUR, PALETTE, GREY_ALPHA, COLOUR_ALPHA] = [0, 2, 3, 4, 6];
const CHANNELS = new Map([
  [GREY, 1],
  [COLOUR, 3],
  [PALETTE, 1],
  [GREY_ALPHA, 2],
  [COLOUR_ALPHA, 4],
]);
const ZLIB_HEADER_BYTES = 2;
/** The passes of an interlaced picture: first column and row, then their steps. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

interface Header extends Size {
  readonly depth: number;
  readonly kind: number;
  readonly channels: number;
  readonly isInterlaced: boolean;
}

function readHeader(bytes: Uint8Array): Header {
  const [chunk] = chunksOf(bytes, 'IHDR');
  if (chunk?.data.length !== 13) throw brokenPng('it has no header');
  const { data } = chunk;
  const [width, height, depth, kind] = [
    viewOf(data).getUint32(0),
    viewOf(data).getUint32(4),
    data[8],
    data[9],
  ];
  const channels = CHANNELS.get(kind);
  if (!channels || ![1, 2, 4, 8, 16].includes(depth) || width * height === 0)
    throw brokenPng('its header is not valid');
  return { width, height, depth, kind, channels, isInterlaced: data[12] === 1 };
}

export function sizeOfPng(bytes: Uint8Array): Size {
  return readHeader(bytes);
}

export function decodePng(bytes: Uint8Array): Picture {
  const header = readHeader(bytes);
  const { width, height, depth, channels } = header;
  if (width * height > MAX_CELLS) {
    throw new InputError(
      `A picture of ${width}×${height} pixels is over the limit of ${formatNumber(MAX_CELLS)} (2048×2048). Scale it down to fewer pixels a cell.`,
    );
  }
  const passes = (header.isInterlaced ? ADAM7 : [[0, 0, 1, 1]])
    .map(([left, top, across, down]) => {
      const [columns, rows] = [
        Math.ceil((width - left) / across),
        Math.ceil((height - top) / down),
      ];
      return {
        left,
        top,
        across,
        down,
        columns,
        rows,
        rowBytes: Math.ceil((columns * channels * depth) / 8),
      };
    })
    .filter(({ columns, rows }) => columns > 0 && rows > 0);
  const size = passes.reduce((sum, { rows, rowBytes }) => sum + rows * (rowBytes + 1), 0);
  const data = inflateExactly(joined(bytes).subarray(ZLIB_HEADER_BYTES), size);
  if (!data) throw brokenPng('its pixels do not unpack to the size it states');

  const colourAt = colourReader(header, [...chunksOf(bytes, 'PLTE', 'tRNS')]);
  const pixels = new Int32Array(width * height);
  let at = 0;
  for (const { left, top, across, down, columns, rows, rowBytes } of passes) {
    let above: Uint8Array = new Uint8Array(rowBytes);
    for (let y = 0; y < rows; y++, at += rowBytes + 1) {
      const row = data.subarray(at + 1, at + 1 + rowBytes);
      unfilter(data[at], row, above, Math.ceil((channels * depth) / 8));
      const first = (top + y * down) * width + left;
      for (let x = 0; x < columns; x++) pixels[first + x * across] = colourAt(row, x);
      above = row;
    }
  }
  return { width, height, pixels };
}

function joined(bytes: Uint8Array): Uint8Array {
  const all = new Uint8Array(bytes.length);
  let length = 0;
  for (const { data } of chunksOf(bytes, 'IDAT')) {
    all.set(data, length);
    length += data.length;
  }
  return all.subarray(0, length);
}

/** Each byte was stored as its difference from a guess made from the bytes left of and above it. */
function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  if (filter > 4) throw brokenPng('a row has an unknown filter');
  for (let at = 0; filter > 0 && at < row.length; at++) {
    const [left, up] = [at < step ? 0 : row[at - step], above[at]];
    if (filter === 4) row[at] += paeth(left, up, at < step ? 0 : above[at - step]);
    else row[at] += filter === 1 ? left : filter === 2 ? up : (left + up) >> 1;
  }
}

function paeth(left: number, up: number, corner: number): number {
  const offLeft = Math.abs(up - corner);
  const offUp = Math.abs(left - corner);
  const offCorner = Math.abs(left + up - 2 * corner);
  if (offLeft <= offUp && offLeft <= offCorner) return left;
  return offUp <= offCorner ? up : corner;
}

function colourReader(
  { depth, kind, channels }: Header,
  chunks: Chunk[],
): (row: Uint8Array, x: number) => number {
  const [palette, clear] = ['PLTE', 'tRNS'].map(
    (name) => chunks.find(({ type }) => type === name)?.data,
  );
  const most = 2 ** Math.min(depth, 8) - 1;
  // Of 16 bits, the high byte is enough.
  const sample = (row: Uint8Array, index: number): number =>
    depth === 16
      ? row[2 * index]
      : (row[(index * depth) >> 3] >> (8 - depth - ((index * depth) & 7))) & most;
  // The one colour that stands for clear must match in all 16 bits: its neighbours are opaque.
  const isClear = (row: Uint8Array, x: number): boolean => {
    if (clear?.length !== 2 * channels || (kind !== GREY && kind !== COLOUR)) return false;
    for (let channel = 0; channel < channels; channel++) {
      const index = x * channels + channel;
      const low = depth === 16 ? row[2 * index + 1] : sample(row, index);
      if (low !== clear[2 * channel + 1]) return false;
      if (depth === 16 && row[2 * index] !== clear[2 * channel]) return false;
    }
    return true;
  };

  if (channels === 1) {
    const colours = Int32Array.from({ length: most + 1 }, (_, value) => {
      const grey = (value * 255) / most;
      if (kind === GREY) return onWhite(grey, grey, grey, 255);
      if (!palette) throw brokenPng('it has no palette');
      return onWhite(
        palette[3 * value] ?? 0,
        palette[3 * value + 1] ?? 0,
        palette[3 * value + 2] ?? 0,
        clear?.[value] ?? 255,
      );
    });
    return (row, x) => (isClear(row, x) ? WHITE : colours[sample(row, x)]);
  }
  const step = kind === GREY_ALPHA ? 0 : 1;
  return (row, x) => {
    if (isClear(row, x)) return WHITE;
    const first = x * channels;
    const alpha = kind === COLOUR ? 255 : sample(row, first + channels - 1);
    return onWhite(
      sample(row, first),
      sample(row, first + step),
      sample(row, first + 2 * step),
      alpha,
    );
  };
}
