import { GOAL, OPEN, START, WALL } from '../reading.ts';
import type { Counts, Meanings } from './symbols.ts';

interface Game {
  readonly name: string;
  /** Symbols that must all be there. */
  readonly telltale: string;
  readonly meanings: Readonly<Record<string, number>>;
  /** Symbols that may occur only once. */
  readonly ends: string;
  readonly key: string;
}

/** Two forms that courses hand out. For any other, the user is asked. */
const GAMES: readonly Game[] = [
  {
    name: 'FrozenLake',
    telltale: 'SFG',
    meanings: { S: START, F: OPEN, H: WALL, G: GOAL },
    ends: 'SG',
    key: 'F is open, H a wall and G the goal',
  },
  {
    name: 'Pac-Man',
    telltale: '%P. ',
    meanings: { P: START, ' ': OPEN, '%': WALL, '.': GOAL },
    ends: 'P.',
    key: 'the one dot is the goal',
  },
];

/** Adds the meanings of a game whose symbols are just those of the text. */
export function applyGameSymbols(counts: Counts, meanings: Meanings, notices: string[]): void {
  const symbols = [...counts.keys()];
  const game = GAMES.find(
    ({ telltale, ends, meanings: own }) =>
      symbols.every((symbol) => symbol in own) &&
      telltale.split('').every((symbol) => counts.has(symbol)) &&
      ends.split('').every((symbol) => counts.get(symbol) === 1),
  );
  if (!game) return;
  if (meanings.size === 0) notices.push(`These are the symbols of ${game.name}: ${game.key}.`);
  for (const symbol of symbols)
    if (!meanings.has(symbol)) meanings.set(symbol, game.meanings[symbol]);
}
