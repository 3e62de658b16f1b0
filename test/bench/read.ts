import { encode } from 'fast-png';
import { deflateRawSync } from 'node:zlib';
import { MAZE_FORMS } from '../../src/core/formats/write-maze.ts';
import { generate } from '../../src/core/model/generators.ts';
import { link, readMaze, writeMaze } from '../../src/index.ts';
import { signedLink } from '../support/links.ts';
import { bareBoard } from '../support/mazes.ts';
import { rawPng } from '../support/png.ts';
import { report, time, timed } from './report.ts';

const FORMS = {
  ...Object.fromEntries(
    Object.keys(MAZE_FORMS).map((format) => [format, (maze) => writeMaze(maze, format)]),
  ),
  numpy: (maze) => writeMaze(maze, 'json').replace(/(\d),?/g, '$1. '),
  link,
  PNG: ({ width, height, walls }) =>
    encode({ width, height, channels: 1, data: walls.map((wall) => (wall ? 0 : 255)) }),
};

const HUGE = {
  'A small link that unpacks to 500 MB': () =>
    signedLink(Buffer.concat([Buffer.from([1, 2, 2, 0, 3]), deflateRawSync(Buffer.alloc(5e8))])),
  'A small PNG that unpacks to 500 MB': () =>
    rawPng({ width: 2000, height: 2000 }, Buffer.alloc(5e8)),
  '60 MB of digits': () => `${'01'.repeat(4000)}\n`.repeat(7500),
  '60 MB of CSV': () => `${'0,1,'.repeat(2000)}\n`.repeat(7500),
  '60 MB of array': () => `[${`[${'0,1,'.repeat(2000)}],`.repeat(7500)}]`,
  '60 MB of brackets': () => '['.repeat(6e7),
};

export function read() {
  const row = report('Reading', 'Form', '2048×205', '2048×2048', 'Growth (target: under 15×)');
  const mazes = [205, 2048].map((height) =>
    generate(bareBoard({ width: 2048, height }), 'noise', { seed: 1, density: 0.3 }),
  );
  for (const [name, write] of Object.entries(FORMS)) {
    const [small, large] = mazes
      .map((maze) => write(maze))
      .map((input) => timed(() => readMaze(input), 3));
    row(large < 15 * small, name, time(small), time(large), `${(large / small).toFixed(1)}×`);
  }

  const refusal = report('Refusing', 'Input', 'Time (target: 1 s)');
  for (const [name, make] of Object.entries(HUGE)) {
    const input = make();
    let isRefused = false;
    const ms = timed(() => {
      try {
        readMaze(input);
      } catch (error) {
        isRefused = error.name === 'InputError';
      }
    }, 1);
    refusal(isRefused && ms < 1000, name, time(ms));
  }
}
