import { InputError } from '../errors.ts';
import { type Maze } from '../maze/maze.ts';
import { backtrackEngine } from './backtrack.ts';
import { contestEngine } from './contest/plan.ts';
import { type SearchSettings } from './ledger.ts';
import { type Engine, Maximizer, plainEngine } from './maximizer.ts';
import { arePlain } from './rules.ts';
import { type Standing } from './standing.ts';

/** Picks the search that the settings call for. */
export const anyEngine: Engine = (board, first, settings) => {
  if (settings.method !== 'dfs')
    return (arePlain(settings) ? plainEngine : contestEngine)(board, first, settings);
  if (!arePlain(settings))
    throw new InputError('Depth-first search takes neither a budget nor breaks.');
  return backtrackEngine(board, first, settings);
};

export function startMaximizer(
  board: Maze,
  settings: Partial<SearchSettings> = {},
  resume?: Standing,
): Maximizer {
  return new Maximizer(anyEngine, board, settings, resume);
}
