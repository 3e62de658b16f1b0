import fc from 'fast-check';
import { decode, encode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { decodePng } from '../../src/core/formats/png/decode.ts';
import { InputError, readMaze } from '../../src/index.ts';
import { art, forAll } from '../support/mazes.ts';
import { rawPng } from '../support/png.ts';

const ROWS = ['S.#.', '#...', '.#.F'];

function picture(colours, { scale = 1, rows = ROWS, ...options } = {}) {
  const [width, height] = [rows[0].length * scale, rows.length * scale];
  const values = Array.from({ length: width * height }, (_, at) => {
    const symbol = rows[Math.floor(at / width / scale)][Math.floor((at % width) / scale)];
    return colours[symbol] ?? colours['.'];
  }).flat();
  const data = (options.depth === 16 ? Uint16Array : Uint8Array).from(values);
  return encode({ width, height, data, channels: colours['.'].length, ...options });
}

const GREY = { '#': [0], '.': [255] };

describe('PNG', () => {
  it.each([
    ['grey', picture(GREY)],
    ['scaled', picture(GREY, { scale: 7 })],
    ['16-bit colour', picture({ '#': [0, 0, 9000], '.': [65535, 60000, 60000] }, { depth: 16 })],
    ['black on clear', picture({ '#': [0, 0, 0, 255], '.': [0, 0, 0, 0] })],
    ['16-bit alpha', picture({ '#': [0, 0, 0, 65535], '.': [0, 0, 0, 0] }, { depth: 16 })],
    ['grey with alpha', picture({ '#': [120, 255], '.': [0, 0] })],
    [
      'a palette',
      picture(
        { '#': [1], '.': [0] },
        {
          palette: [
            [250, 250, 240],
            [30, 60, 150],
          ],
        },
      ),
    ],
  ])('reads %s', (_, bytes) => expect(readMaze(bytes).maze).toEqual(art(...ROWS)));

  it('takes a green cell for the start and a red one for the goal', () => {
    const colours = { '#': [0, 0, 0], '.': [255, 255, 255], S: [0, 200, 0], F: [230, 20, 20] };
    const rows = ['.F#', '#S.'];
    expect(readMaze(picture(colours, { rows, scale: 3 })).maze).toEqual(art(...rows));
  });

  it('says what scale it found, and takes another', () => {
    const bytes = picture(GREY, { scale: 4 });
    expect(readMaze(bytes).notices).toEqual(['Each cell is 4×4 pixels.']);
    expect(readMaze(bytes, { scale: 2 }).maze.width).toBe(8);
    expect(() => readMaze(bytes, { scale: 3 })).toThrow('not made of blocks of 3×3');
  });

  it('reads an interlaced picture of one bit a pixel', () => {
    // Of a 3×3 picture, Adam7 sends (0,0), (2,0), (0,2) and (2,2), (1,0), (1,2), then row 1.
    const scanlines = Buffer.from([0, 0x80, 0, 0x00, 0, 0x40, 0, 0x80, 0, 0x80, 0, 0x60]);
    const bytes = rawPng({ width: 3, height: 3, depth: 1, interlaced: true }, scanlines);
    expect(readMaze(bytes).maze).toEqual(art('S.#', '#..', '#.F'));
  });

  it.each([
    ['grey', 0, [0, 0], [0, 9]],
    ['colour', 2, [0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 9]],
  ])(
    'tells the clear %s of 16 bits from one that differs in its low byte',
    (_, kind, clear, wall) => {
      const scanlines = Buffer.from([0, ...clear, ...wall, ...clear]);
      const bytes = rawPng({ width: 3, height: 1, depth: 16, kind, clear }, scanlines);
      expect(readMaze(bytes).maze).toEqual(art('S#F'));
    },
  );

  it('undoes every filter as fast-png does', () => {
    const row = fc.tuple(fc.nat(4), fc.uint8Array({ minLength: 5, maxLength: 5 }));
    forAll(100, fc.array(row, { minLength: 1 }), (rows) => {
      const scanlines = Buffer.from(rows.flatMap(([filter, bytes]) => [filter, ...bytes]));
      const bytes = rawPng({ width: 5, height: rows.length }, scanlines);
      expect(Uint8Array.from(decodePng(bytes).pixels)).toEqual(decode(bytes).data);
    });
  });

  it.each([
    ['a grey cell', picture({ ...GREY, F: [128] }), 'row 2, column 3 is #808080'],
    ['a huge size', rawPng({ width: 1e5, height: 1e5 }, Buffer.alloc(9)), 'over the limit'],
    [
      'too many pixels for its size',
      rawPng({ width: 2, height: 2 }, Buffer.alloc(5e7)),
      'do not unpack',
    ],
    ['a JPEG', Buffer.from([0xff, 0xd8, 0xff, 0xe0]), 'only PNG'],
  ])('refuses %s', (_, bytes, cause) => expect(() => readMaze(bytes)).toThrow(cause));

  it('gives the same maze or a message after any damage', () => {
    const whole = picture(GREY, { scale: 2 });
    forAll(500, fc.nat(whole.length - 1), fc.nat(255), fc.boolean(), (at, byte, cut) => {
      let outcome;
      try {
        outcome = readMaze(cut ? whole.slice(0, at) : whole.with(at, byte)).maze;
      } catch (error) {
        outcome = error instanceof InputError ? InputError : error;
      }
      expect([art(...ROWS), InputError]).toContainEqual(outcome);
    });
  });
});
