import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { readPathery } from '../../src/core/formats/pathery.ts';
import { Maximizer } from '../../src/core/maximize/maximizer.ts';
import { questionOf } from '../../src/core/maximize/question.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { challengeOn, illegalMoveIn, newChallenge } from '../../src/core/play/challenge.ts';
import { patheryCode, tileRows, tileRowsOf, walkByTable } from '../support/levels.ts';
import { art } from '../support/mazes.ts';

const KINDS = [1, 2].flatMap((footprint) =>
  [false, true].flatMap((hasCheckpoints) =>
    [false, true].map((hasTeleports) => ({ footprint, hasCheckpoints, hasTeleports })),
  ),
);

it('a seed gives the plain challenge that it has always given', () => {
  const hash = createHash('sha256');
  for (let seed = 0; seed < 300; seed++) {
    const { level, rules } = newChallenge(seed);
    const { width, height, terrain, markers, tieBreak } = level;
    hash.update(JSON.stringify([width, height, [...terrain], markers, tieBreak, rules.budget]));
  }
  expect(hash.digest('hex').slice(0, 16)).toBe('17a6b6fafeddfec6');
});

describe.each(KINDS)('a new challenge of the kind %o', (kind) => {
  it('follows its seed, has what was asked for, and can always be played', () => {
    expect(newChallenge(5, kind)).toEqual(newChallenge(5, kind));
    expect(newChallenge(5, kind)).not.toEqual(newChallenge(6, kind));
    for (let seed = 0; seed < 100; seed++) {
      const challenge = newChallenge(seed, kind);
      const codes = tileRowsOf(challenge).flat();
      expect([illegalMoveIn(challenge), challenge.rules.footprint]).toEqual([null, kind.footprint]);
      expect([codes.includes('c1'), codes.includes('t1') && codes.includes('u1')]).toEqual([
        kind.hasCheckpoints,
        kind.hasTeleports,
      ]);
    }
    expect(walkByTable(tileRowsOf(newChallenge(7, kind)))).not.toBeNull();
  });

  it('has a route that its budget can make a quarter longer', () => {
    for (let seed = 0; seed < 6; seed++) {
      const maximizer = new Maximizer(questionOf(newChallenge(seed, kind)));
      const wanted = 1.25 * maximizer.incumbent.route.cells;
      while (maximizer.incumbent.route.cells < wanted && maximizer.work < 4e6 && maximizer.step());
      expect(maximizer.incumbent.route.cells).toBeGreaterThanOrEqual(wanted);
    }
  });
});

it('a challenge on a level keeps its tiles, and makes rocks of its walls', () => {
  const { puzzle } = readPathery(patheryCode(tileRows('s1 z5 # c1', 'p1 . . f1'), 3));
  const challenge = challengeOn(puzzle);
  expect(tileRowsOf(challenge)).toEqual(tileRows('s1 z5 r1 c1', 'p1 . . f1'));
  expect([challenge.rules.budget, challenge.walls.includes(1)]).toEqual([3, false]);
});

it('an attempt is made of whole towers, and the budget counts them', () => {
  const bare = challengeOn(puzzleOf(art('S....', '.....', '....F'), { footprint: 2, budget: 1 }));
  const foulOf = (...rows) => illegalMoveIn({ ...bare, walls: art(...rows).walls });
  expect(foulOf('S....', '.##..', '.##.F')).toBeNull();
  expect(foulOf('S....', '.##..', '.#..F')).toContain('whole 2×2 tower');
  expect(foulOf('S....', '####.', '####F')).toContain('The budget is 1 tower');
});
