import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { cutPictureFault } from '../../src/core/formats/cut-pictures.ts';
import { BOARD_COLOURS } from '../../src/core/formats/picture/own-picture.ts';
import { readPicture } from '../../src/core/formats/picture/read-picture.ts';
import { decodePng } from '../../src/core/formats/png/decode.ts';
import { readMaze } from '../../src/index.ts';
import { paint } from '../support/png.ts';

const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');
const fileAt = (path) => readFileSync(new URL(path, import.meta.url));

it.each([
  // The first segment holds a thumbnail, with an end marker of its own.
  ['JPEG', hex('ffd8 ffe10008 ffd80000ffd9 ffda0004 0000 12ff0034 ffd0 56 ffd9')],
  [
    'GIF',
    hex(
      '474946383961 01000100800000 000000ffffff 21f9040100000000 2c000000000100010000 02 024401 00',
    ),
  ],
  ['WebP', hex('52494646 10000000 57454250 5650384c 04000000 2f000000')],
])('a %s is cut short wherever it is cut', (name, whole) => {
  expect(cutPictureFault(whole)).toBeNull();
  expect(cutPictureFault(Buffer.concat([whole, hex('0000')]))).toBeNull();
  for (let length = 12; length < whole.length; length++)
    expect(() => readMaze(whole.subarray(0, length))).toThrow(
      `${name} is damaged: it is cut short`,
    );
});

it.each(['light', 'dark'])(
  'the colours that give a %s board away are those of the theme',
  (theme) => {
    const css = fileAt('../../src/ui/styles/theme.css').toString().split(`'${theme}']`)[1];
    const values = (name) =>
      new RegExp(`--${name}: (.*);`)
        .exec(css)[1]
        .split(', ')
        .map((value) => parseInt(value.slice(1), 16));
    const ramp = values('ramp-route');
    expect(BOARD_COLOURS[theme]).toEqual({
      backdrop: values('backdrop')[0],
      wall: values('wall')[0],
      ends: expect.arrayContaining([...values('start'), ...values('goal'), ramp[0], ramp.at(-1)]),
    });
  },
);

it('a picture that release 0.1.0 exported is refused without its maze', () => {
  const picture = decodePng(fileAt('../data/release-0.1.0/exported.png'));
  expect(() => readPicture(picture, 'a PNG', {})).toThrow('Ask for the link');
});

it.each([{ '#': [0x2a, 0x2f, 0x3f] }, { '.': [0xf1, 0xf2, 0xf7] }, { S: [0x2a, 0x52, 0xe0] }])(
  'a picture that shares only %j with the board is read',
  (colours) => {
    const picture = paint(['S.#..', '#.#.#', '#...#', '.##.#', '....F'], { cell: 8, colours });
    expect(readPicture(picture, 'a PNG', {}).reading.puzzle.level.width).toBe(5);
  },
);

it('the corridors that a crop has opened along one side are not taken for ends', () => {
  const rows = [
    '##.##',
    ...Array.from({ length: 61 }, (_, y) => (y % 2 ? '##.##' : '....#')),
    '##.##',
  ];
  const { maze } = readMaze(rows.join('\n'));
  expect([maze.start, maze.goal]).toEqual([2, 62 * 5 + 2]);
});
