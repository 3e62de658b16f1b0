import { expect, it } from 'vitest';
import { Maximizer } from '../../src/core/maximize/maximizer.ts';
import { questionOf } from '../../src/core/maximize/question.ts';
import { momentsPerKind, Recorder, withMoments } from '../../src/core/maximize/recorder.ts';
import { mazeOf, puzzleOf } from '../../src/core/model/maze.ts';
import { bareBoard } from '../support/mazes.ts';
import { plainLength } from '../support/oracles.ts';

const EIGHT = puzzleOf(bareBoard({ width: 8, height: 8, x1: 1, y1: 2, x2: 4, y2: 1 }));
const square = (side, rules) =>
  puzzleOf(bareBoard({ width: side, height: side, x1: 5, y1: 9 }), rules);
const ofKind = (moments, wanted) => moments.filter(({ kind }) => kind === wanted);

/** Searches until the end, or until `isEnough` says so of the kinds recorded and the work done. */
function record(puzzle, isEnough = (_kinds, _work) => false) {
  const maximizer = new Maximizer(questionOf(puzzle));
  const recorder = new Recorder(momentsPerKind(puzzle));
  maximizer.recordTo(recorder);
  const [moments, kinds] = [[], new Set()];
  while (!isEnough(kinds, maximizer.work) && maximizer.step()) {
    for (const moment of recorder.take()) {
      moments.push(moment);
      kinds.add(moment.kind);
    }
  }
  return { maximizer, moments: [...moments, ...recorder.take()] };
}

it('records a path growing from the start, one neighbour after another', () => {
  const { start, goal } = mazeOf(EIGHT);
  const trials = ofKind(record(EIGHT).moments, 'grow').map(({ activity }) => [...activity.trial]);
  const whole = trials.at(-1);
  expect(trials.length).toBeGreaterThan(10);
  expect(trials).toEqual(trials.map((_, at) => whole.slice(0, at + 2)));
  expect([whole[0], whole.at(-1)]).toEqual([start, goal]);
  whole.slice(1).forEach((cell, at) => expect(Math.abs(cell - whole[at])).toBeOneOf([1, 8]));
});

it('records each line of a sweep once, with the lines behind it', () => {
  const sweep = ofKind(record(EIGHT).moments, 'sweep').slice(0, 8);
  expect(sweep.map(({ activity: { box, covered } }) => [box, covered])).toEqual(
    [0, 1, 2, 3, 4, 5, 6, 7].map((y) => [
      { x: 0, y, width: 8, height: 1 },
      { x: 0, y: 0, width: 8, height: y + 1 },
    ]),
  );
});

it('records real mazes, and a bound that comes down to meet them', () => {
  const { moments } = record(EIGHT);
  for (const { incumbent } of moments)
    expect(plainLength(mazeOf({ ...EIGHT, walls: incumbent.walls }))).toBe(incumbent.route.cells);
  const bounds = ofKind(moments, 'tighter').map(({ incumbent }) => incumbent.upperBound);
  expect(bounds).toEqual([...new Set(bounds)].toSorted((a, b) => b - a));
  expect([bounds.length > 1, bounds.at(-1)]).toEqual([true, 35]);
});

it('records every phase of a large board, within the board', () => {
  const phases = ['grow', 'detour', 'stripes', 'ring', 'window', 'better', 'tighter'];
  // A board with no rock at all skips the detours.
  const puzzle = square(40);
  puzzle.walls[20 * 40 + 30] = 1;
  const { moments } = record(
    puzzle,
    (kinds, work) => phases.every((phase) => kinds.has(phase)) || work > 5e7,
  );
  expect(phases.filter((phase) => ofKind(moments, phase).length === 0)).toEqual([]);
  const boxes = moments.flatMap(({ activity }) => activity?.box ?? []);
  expect(
    boxes.filter(({ x, y, width, height }) => x < 0 || y < 0 || x + width > 40 || y + height > 40),
  ).toEqual([]);
});

it.each([{}, { budget: 12 }])('changes nothing that is found under %o', (rules) => {
  const puzzle = square(24, rules);
  const { maximizer } = record(puzzle, (_, work) => work >= 5e5);
  const unrecorded = new Maximizer(questionOf(puzzle));
  unrecorded.stepUntil(Infinity, 5e5);
  expect([maximizer.work, maximizer.incumbent]).toEqual([unrecorded.work, unrecorded.incumbent]);
});

it('thins a long phase evenly, and leaves a short one whole', () => {
  const [recorder, incumbent] = [new Recorder(8), questionOf(EIGHT).first];
  const report = (task, x) =>
    recorder.noteActivity({ task, box: { x, y: 0, width: 1, height: 1 } }, incumbent);
  let [kept, sent] = [[], 0];
  for (let x = 0; x < 3; x++) report('ring', x);
  for (let x = 0; x < 100_000; x++) {
    report('window', x);
    if (x % 1000 !== 999) continue;
    const news = recorder.take();
    sent += news.length;
    kept = withMoments(kept, news, 8);
  }
  const places = (kind) => ofKind(kept, kind).map(({ activity }) => activity.box.x);
  expect(places('ring')).toEqual([0, 1, 2]);
  expect(places('window')).toEqual([0, 1, 2, 3, 4, 5, 6].map((at) => at * 2 ** 14));
  expect(sent).toBeLessThan(70);
});

it('keeps fewer moments where each maze takes more memory', () => {
  expect([EIGHT, square(200), square(500)].map(momentsPerKind)).toEqual([96, 50, 8]);
});
