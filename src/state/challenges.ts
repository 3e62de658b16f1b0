import { firstIncumbent } from '../core/maximize/first-incumbent.ts';
import { mazeOf, puzzleOf } from '../core/model/classic.ts';
import { newChallenge } from '../core/play/new-challenge.ts';
import { type App } from './app.ts';

const SEEDS = 100_000;

export function startNewChallenge(app: App): void {
  const seed = Math.floor(Math.random() * SEEDS);
  app.open(newChallenge(seed));
  app.notices
    .getState()
    .tell(`Challenge ${seed}. Place walls to make the route as long as you can.`);
}

/** Fixes the walls on the board as rocks, and hands the budget to the player. */
export function playBoard(app: App): void {
  const { puzzle } = app.editor.getState();
  try {
    if (puzzle.rules.budget === null)
      throw new Error('Set a wall budget first: it is what you play with.');
    // What cannot be maximized cannot be scored.
    firstIncumbent(puzzle);
    app.open(puzzleOf(mazeOf(puzzle), { ...puzzle.rules, isChallenge: true }, puzzle.walls));
  } catch (error) {
    app.notices.getState().fail(error);
  }
}
