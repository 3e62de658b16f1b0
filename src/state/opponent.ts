import { type ThreadPool } from '../core/jobs/thread-pool.ts';
import { boardOf, type Puzzle, samePuzzle } from '../core/model/puzzle.ts';
import { Maximizing } from './maximizing.ts';
import { createPlaybackStore } from './playback.ts';
import { NO_RUN } from './run.ts';
import { type Stores } from './stores.ts';

function sameChallenge(a: Puzzle, b: Puzzle): boolean {
  if (!a.rules.isChallenge || !b.rules.isChallenge)
    return a.rules.isChallenge === b.rules.isChallenge;
  return samePuzzle(boardOf(a), boardOf(b));
}

/** Has the maximizer play each challenge out of sight, for the player's score to stand against. */
export function followChallenge(stores: Stores, pool: ThreadPool, cores: number): void {
  const { editor, opponent, view } = stores;
  const maximizing = new Maximizing(
    { ...stores, runs: opponent, playback: createPlaybackStore(opponent) },
    pool,
    cores,
  );
  editor.subscribe(({ puzzle }, before) => {
    if (sameChallenge(puzzle, before.puzzle) || view.getState().embedded) return;
    maximizing.stop();
    opponent.setState({ run: NO_RUN });
    if (puzzle.rules.isChallenge) maximizing.start();
  });
}
