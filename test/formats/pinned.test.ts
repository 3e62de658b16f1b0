import { readFileSync } from 'node:fs';
import { join } from 'node:path';
// Released links and stored mazes must open for ever. Add to these; never change one.
import { describe, expect, it } from 'vitest';
import { readSaved, writeSaved } from '../../src/core/formats/saved.ts';
import { link, readMaze, writeMaze } from '../../src/library/puzzles.ts';
import { art, bareBoard } from '../support/mazes.ts';
import { puzzleIn, RELEASES } from '../support/releases.ts';

describe('version 1', () => {
  it.each([
    ['#v1x003Q0i01MOAAL81j', { maze: art('S#.', '.#.', '..F'), breaks: 1 }],
    ['#v1x09Rsd29D0OvKuaE8Y', { maze: art('.F#.', '##.S'), breaks: 300 }],
    [
      '#v1x0Hj5DO316YXD96HybfIvY000rNgRCdvI3zc000FgGx096yw',
      { maze: bareBoard({ width: 200, height: 100, x1: 7, y1: 9 }), breaks: 0 },
    ],
    [
      '#v1x0uJOfzh0WqvabCGLl',
      { maze: art('S..', '..F'), breaks: 1, budget: 7, against: 2, rocks: null },
    ],
    [
      '#v1x1Vpr24V0ED5cIs0Ye',
      { maze: art('S#.#', '...F'), budget: 3, rocks: art('S..#', '...F').walls },
    ],
  ])('link %s', (link, puzzle) => expect(readMaze(link)).toMatchObject(puzzle));

  // These also pin the ids of the tiles, which are their positions in the table.
  it.each([
    ['#v1xAAYYxz1006oeEi09NM8x00SHMETa029K9zt', 'budget: 2\nimprove: yes\nS.#.a\n.%#..\nF....'],
    [
      '#v1x9rnrmse00P04l00E8YguQ006pkpd0ktps4x05LXnlp3FbxPcP04pkRUG09NKUee0095AAK0000CnY4KiO5f',
      'footprint: 2\nS()_~R\nabz17!\n?%##.G\nF.##..',
    ],
    ['#v1xBNZ8UBG04nTcJf006ovsx0bXg89Q2G', 'budget: 3\nchallenge: yes\nties: any\nS#a\n..F'],
    ['#v1x9iR4QYD0E6GnwG04ggtp20mHaO3L', 'diagonal: yes\ncut corners: 1\nties: any\nS#.\n#.F'],
    ['#v1x9iR4QYD0E6GnwG09NM9160oa1q7t', 'diagonal: yes\ncut corners: 2\nties: any\nS#.\n#.F'],
  ])('link %s to a level', (link, text) =>
    expect(writeMaze(link, 'level').split('\nKey')[0]).toBe(`Mazebreak level\n${text}`),
  );

  it('stored maze', () => {
    const text =
      '{"version":1,"name":"Mine","savedAt":1798200000000,"link":"#v1x003Q0i01MOAAL81j"}';
    const saved = { name: 'Mine', savedAt: 1798200000000, link: '#v1x003Q0i01MOAAL81j' };
    expect(readSaved(text)).toEqual(saved);
    expect(writeSaved(saved)).toBe(text);
  });
});

it.each([
  ['{"version":2}', 'newer version'],
  ['{"version":1,"name":5}', 'damaged'],
  ['null', 'damaged'],
  ['{"version":1,', 'damaged'],
])('stored %s is refused', (text, cause) => expect(() => readSaved(text)).toThrow(cause));

describe.each(RELEASES)('what was stored with $name', ({ folder, texts, links }) => {
  it.each(Object.values(links))('opens whole from the link $name, and is passed on', (record) => {
    expect(puzzleIn(readMaze(record.link))).toMatchObject(record.puzzle);
    expect(puzzleIn(readMaze(link(record.link)))).toMatchObject(record.puzzle);
  });

  it.each(texts)('opens from exported text %# in $format', ({ text, puzzle }) => {
    expect(puzzleIn(readMaze(text))).toMatchObject(puzzle);
  });

  it('opens from an exported picture', () => {
    const picture = readFileSync(join(folder, 'exported.png'));
    expect(puzzleIn(readMaze(picture))).toMatchObject(links.settings.puzzle);
  });
});
