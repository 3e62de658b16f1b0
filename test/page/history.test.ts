import { expect, it } from 'vitest';
import { draw } from '../../src/core/model/edits.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { tileOf } from '../../src/core/model/tiles.ts';
import { changed, historyOf } from '../../src/state/session/history.ts';
import { bareBoard } from '../support/mazes.ts';

const STROKES = 16;
const MATERIALS = {
  costs: { kind: 'cost', cost: 5 },
  rocks: { kind: 'tile', tile: tileOf('rock') },
  walls: { kind: 'wall' },
};

/** How many strokes can be undone, on a board where a layer takes 4 MB and the walls take 0.5 MB. */
function undoSteps(first, rest) {
  const board = puzzleOf(bareBoard({ width: 2000, height: 2000 }), { breaks: 0 });
  let history = historyOf(draw(board, [[0, 1]], MATERIALS[first]));
  for (let x = 1; x <= STROKES; x++)
    history = changed(history, draw(history.puzzle, [[x, 1]], MATERIALS[rest]));
  return history.past.length;
}

it.each(['costs', 'rocks'])('Undo keeps at most 48 MB of strokes that paint %s', (name) => {
  expect(undoSteps(name, name)).toBe(10);
});

it.each(['costs', 'rocks'])('Undo does not count %s that its steps share', (name) => {
  expect(undoSteps(name, 'walls')).toBe(STROKES);
});
