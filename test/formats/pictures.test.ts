import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readPicture } from '../../src/core/formats/picture/read-picture.ts';
import { mazeOf } from '../../src/core/model/maze.ts';
import { art, forAll } from '../support/mazes.ts';
import { paint, roomRows } from '../support/png.ts';

const UNMARKED = { S: [255, 255, 255], F: [255, 255, 255] };

function randomFrom(seed) {
  let state = seed;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

function read(picture, options = {}) {
  const { puzzle, notices } = readPicture(picture, 'a picture', options).reading;
  return { maze: mazeOf(puzzle), notices, said: notices.join(' ') };
}

const tenths = (min, max) =>
  fc.integer({ min: min * 10, max: max * 10 }).map((value) => value / 10);
const seeds = fc.integer({ min: 1e6, max: 2e9 });
const rooms = fc.integer({ min: 4, max: 9 });
const looks = {
  margin: fc.oneof(fc.constant(0), tenths(2, 30)),
  stretch: fc.constantFrom(1, 1, 1.25),
  smooth: fc.boolean(),
  blur: fc.boolean(),
  noise: fc.constantFrom(0, 20),
  colours: fc.constantFrom(
    {},
    { '#': [20, 40, 140], '.': [250, 240, 210] },
    { '#': [90, 90, 90], '.': [215, 215, 215] },
  ),
};
const ROWS = roomRows(5, 4, randomFrom(7654321));

describe('pictures painted from known mazes', () => {
  it.each([
    ['blocks', fc.record({ ...looks, cell: tenths(5, 14) })],
    ['thin walls', fc.record({ ...looks, cell: tenths(9, 20), wall: tenths(2, 4) })],
  ])(
    'reads %s in any look',
    (_, styles) => {
      forAll(120, seeds, rooms, rooms, styles, (seed, across, down, style) => {
        const random = randomFrom(seed);
        // Marks in rooms, as a gap in a thin wall is too narrow to hold one.
        const rows = roomRows(across, down, random).map((row) => row.replace(/[SF]/, '.'));
        rows[1] = `#S${rows[1].slice(2)}`;
        rows[2 * down - 1] = `${rows[2 * down - 1].slice(0, -2)}F#`;
        expect(read(paint(rows, { ...style, random })).maze).toEqual(art(...rows));
      });
    },
    60_000,
  );

  it('takes the gaps in the outer wall for the ends', () => {
    const style = fc.record({
      cell: tenths(6, 16),
      wall: fc.constantFrom(undefined, 1, 2),
      margin: tenths(2, 30),
      smooth: fc.boolean(),
    });
    forAll(120, seeds, rooms, rooms, style, (seed, across, down, look) => {
      const rows = roomRows(across, down, randomFrom(seed));
      const { maze, said } = read(paint(rows, { ...look, colours: UNMARKED }));
      expect(maze).toEqual(art(...rows));
      expect(said).toMatch(/margin was left out.*gap in the outer wall/);
    });
  }, 60_000);

  it('reads any table of cells at a whole scale as it is, or says what else it did', () => {
    forAll(1000, seeds, fc.integer({ min: 1, max: 6 }), tenths(0.1, 0.6), (seed, cell, density) => {
      const random = randomFrom(seed);
      const [width, height] = [4 + Math.floor(random() * 12), 4 + Math.floor(random() * 12)];
      const line = () =>
        Array.from({ length: width }, () => (random() < density ? '#' : '.')).join('');
      const rows = Array.from({ length: height }, line);
      rows[0] = `S#${rows[0].slice(2)}`;
      rows[height - 1] = `${rows[height - 1].slice(0, -2)}.F`;
      const { maze, notices } = read(paint(rows, { cell }));
      expect(maze).toEqual(art(...rows));
      expect(notices).toEqual(cell > 1 ? [`Each cell is ${cell}×${cell} pixels.`] : []);
    });
  }, 60_000);
});

describe('what is assumed about a picture', () => {
  it('finds gaps in the sides', () => {
    const rows = ['#######', '#...#.#', 'S.#.#.F', '#.#...#', '#######'];
    expect(read(paint(rows, { cell: 6, margin: 12, colours: UNMARKED })).maze).toEqual(
      art(...rows),
    );
  });

  it('keeps open cells round obstacles', () => {
    const rows = ['S.....', '.##.#.', '...#..', '.#....', '.....F'];
    expect(read(paint(rows, { cell: 5 })).maze).toEqual(art(...rows));
  });

  it('keeps a margin of whole cells when given their size, and says so', () => {
    const picture = paint(ROWS, { cell: 4, margin: 4 });
    expect(read(picture).said).toContain(
      '4 pixels at the left. If those are open cells, set the option `scale`',
    );
    const { maze, said } = read(picture, { scale: 4 });
    expect(maze.width).toBe(13);
    expect(said).toContain('round the outside');
  });

  it('says which mark is the start', () => {
    const { maze, said } = read(paint(ROWS, { cell: 6, colours: { S: [0, 0, 255] } }));
    expect(maze).toEqual(art(...ROWS));
    expect(said).toContain('The start is the blue mark: row 0');
  });

  it('reads light walls in a dark margin when inverted', () => {
    const colours = { '#': [255, 255, 255], '.': [0, 0, 0], S: [0, 0, 0], F: [0, 0, 0] };
    const picture = paint(ROWS, { cell: 12, wall: 2, margin: 9, colours });
    expect(read(picture, { invert: true }).maze).toEqual(art(...ROWS));
  });

  it('refuses a blot, and reads past it when given the cell size', () => {
    const picture = paint(ROWS, { cell: 10.4, margin: 7, smooth: true });
    for (let y = 18; y < 28; y++)
      picture.pixels.fill(0, y * picture.width + 17, y * picture.width + y);
    expect(() => read(picture)).toThrow(/No grid of cells fits.*`scale`/);
    const { maze, said } = read(picture, { scale: 10 });
    expect(maze.width).toBe(11);
    expect(said).toContain('In 1 cell the picture is unclear');
  });

  it('says so when rings are read one pixel a cell', () => {
    const pixels = new Int32Array(200 * 200).map((_, at) =>
      Math.hypot((at % 200) - 100, at / 200 - 100) % 20 < 3 ? 0 : 0xffffff,
    );
    expect(read({ width: 200, height: 200, pixels }).said).toContain('each pixel is a cell');
  });
});
