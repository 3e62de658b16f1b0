import { sameBytes } from '../core/arrays.ts';
import { type Puzzle } from '../core/maze/puzzle.ts';
import { type Spawn } from '../worker/client.ts';
import { Maximizing } from './maximizing.ts';
import { createPlaybackStore } from './playback.ts';
import { NO_RUN } from './run.ts';
import { type Stores } from './stores.ts';

function sameChallenge(a: Puzzle, b: Puzzle): boolean {
  if (!a.rocks || !b.rocks) return a.rocks === b.rocks;
  const terms = ({ maze, budget, against }: Puzzle): string =>
    [maze.width, maze.start, maze.goal, budget, against].join();
  return terms(a) === terms(b) && sameBytes(a.rocks, b.rocks);
}

/** Has the maximizer play each challenge out of sight, for the player's score to stand against. */
export function followChallenge(stores: Stores, spawn: Spawn, cores: number): void {
  const { editor, rival, view } = stores;
  const maximizing = new Maximizing(
    { ...stores, runs: rival, playback: createPlaybackStore(rival) },
    spawn,
    cores,
  );
  editor.subscribe(({ puzzle }, before) => {
    if (sameChallenge(puzzle, before.puzzle) || view.getState().embedded) return;
    maximizing.stop();
    rival.setState({ run: NO_RUN });
    if (puzzle.rocks) maximizing.start();
  });
}
