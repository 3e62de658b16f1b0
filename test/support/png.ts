import { crc32, deflateSync } from 'node:zlib';

function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** A PNG, grey by default, round scanlines that are given as they are, true to the header or not. */
export function rawPng(
  { width, height, depth = 8, kind = 0, interlaced = false, clear },
  scanlines,
) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, kind, 0, 0, Number(interlaced)]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', header),
    ...(clear ? [chunk('tRNS', Buffer.from(clear))] : []),
    chunk('IDAT', deflateSync(scanlines)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

/** Averages each pixel with those beside it, along one axis. */
function blurred(values, step) {
  return values.map(
    (value, at) => ((values[at - step] ?? value) + 2 * value + (values[at + step] ?? value)) / 4,
  );
}

/**
 * Paints rows of # . S F as a generator would. With `wall`, the even rows and columns are that thin.
 * Sizes need not be whole: `smooth` blends the pixels that an edge crosses.
 */
export function paint(
  rows,
  {
    cell,
    wall = cell,
    stretch = 1,
    margin = 0,
    smooth = false,
    blur = false,
    noise = 0,
    colours = {},
    random = Math.random,
  },
) {
  const palette = {
    '#': [0, 0, 0],
    '.': [255, 255, 255],
    S: [0, 190, 0],
    F: [230, 20, 20],
    ...colours,
  };
  const extent = (bands) => Math.ceil(bands / 2) * wall + Math.floor(bands / 2) * cell;
  const width = Math.round(extent(rows[0].length) * stretch + 2 * margin);
  const height = Math.round(extent(rows.length) + 2 * margin);
  const bandAt = (at) => 2 * Math.floor(at / (wall + cell)) + Number(at % (wall + cell) >= wall);
  const offsets = smooth ? [1 / 6, 1 / 2, 5 / 6] : [1 / 2];
  const bandsOf = (length, scale, bands) =>
    Array.from({ length }, (_, pixel) =>
      offsets.map((offset) => {
        const band = bandAt((pixel + offset - margin) / scale);
        return margin === 0 ? Math.min(band, bands - 1) : band;
      }),
    );
  const [columns, lines] = [
    bandsOf(width, stretch, rows[0].length),
    bandsOf(height, 1, rows.length),
  ];
  const planes = [0, 1, 2].map((channel) => {
    const values = new Float32Array(width * height).map((_, at) => {
      let sum = 0;
      for (const y of lines[Math.floor(at / width)]) {
        for (const x of columns[at % width]) sum += palette[rows[y]?.[x] ?? '.'][channel];
      }
      return sum / offsets.length ** 2;
    });
    return blur ? blurred(blurred(values, 1), width) : values;
  });
  const shaken = (value) =>
    Math.max(0, Math.min(255, Math.round(value + noise * (2 * random() - 1))));
  const pixels = new Int32Array(width * height).map(
    (_, at) => (shaken(planes[0][at]) << 16) | (shaken(planes[1][at]) << 8) | shaken(planes[2][at]),
  );
  return { width, height, pixels };
}

/** A maze of `across` × `down` rooms with one way between any two, and gaps at the top and the bottom. */
export function roomRows(across, down, random) {
  const rows = Array.from({ length: 2 * down + 1 }, () => Array(2 * across + 1).fill('#'));
  const anyRoom = (rooms) => 2 * Math.floor(random() * rooms) + 1;
  const stack = [[1, 1]];
  rows[1][1] = '.';
  while (stack.length > 0) {
    const [x, y] = stack.at(-1);
    const ways = [
      [x + 2, y],
      [x - 2, y],
      [x, y + 2],
      [x, y - 2],
    ].filter(([nx, ny]) => rows[ny]?.[nx] === '#');
    if (ways.length === 0) stack.pop();
    else {
      const [nx, ny] = ways[Math.floor(random() * ways.length)];
      rows[ny][nx] = rows[(y + ny) / 2][(x + nx) / 2] = '.';
      stack.push([nx, ny]);
    }
  }
  rows[0][anyRoom(across)] = 'S';
  rows[2 * down][anyRoom(across)] = 'F';
  return rows.map((row) => row.join(''));
}
