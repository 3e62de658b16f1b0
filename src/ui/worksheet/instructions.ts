import { kindOf } from '../../core/model/kind.ts';
import { cellsOf, type CutCorners, type Level, tilesIn } from '../../core/model/level.ts';
import type { Puzzle } from '../../core/model/puzzle.ts';
import { type Tile } from '../../core/model/tiles.ts';

type Sentences = (string | false | null)[];

const SECOND_WALKER =
  'A second walker leaves from the circle marked 2, for the flag marked 2 if there is one. It takes any checkpoints in reverse. The walkers do not block each other. Add the two routes together.';

const CORNER_RULES: Record<CutCorners, string> = {
  0: 'may not cut the corner of a wall',
  1: 'may cut the corner of one wall, but not pass between two',
  2: 'may cut corners, even between two walls',
};

const TILE_RULES: Record<Tile['kind'], (tile: Tile) => string | null> = {
  open: () => null,
  rock: ({ blocks }) =>
    blocks.length > 1
      ? 'A rock is a wall too.'
      : 'A cell marked I is a wall only for the first walker, and one marked II only for the second.',
  unbuildable: () => 'Hatched ground can be walked on, but not built on.',
  ice: () => 'A snowflake is ice, on which the walker cannot turn.',
  start: ({ number }) => (number > 1 ? SECOND_WALKER : null),
  goal: () => null,
  checkpoint: () =>
    'Visit the lettered checkpoints in order, taking the best route to each with no thought for the next. A checkpoint or a flag may be crossed before its turn.',
  entrance: () =>
    'A solid diamond is a teleport. The walker plans as if it were plain ground, is sent to the hollow diamond with its number, and plans again. The landing adds no cell to the count. Each number works once for each walker.',
  exit: () => null,
};

/** Which one counts, where a tile occurs more than once. */
const CHOICE_RULES: Partial<Record<Tile['kind'], string>> = {
  start:
    'Of several starts, leave from the one nearest to the first target, or in a tie the first in reading order.',
  goal: 'Of several flags, go to the nearest.',
  checkpoint: 'Of several checkpoints with one letter, go to the nearest.',
  exit: 'Of several hollow diamonds with one number, land on the one nearest to the target, or in a tie the first in reading order.',
};

function stepRules({ hasDiagonals, cutCorners, costs }: Level): Sentences {
  return [
    hasDiagonals ? 'Move to any of the eight cells around you.' : 'Move up, down, left or right.',
    costs
      ? 'A number is what it costs to enter that cell, and any other cell costs 1. Nothing is paid for the cell that you begin on.'
      : hasDiagonals && 'A straight step costs 1.',
    hasDiagonals &&
      `A diagonal step costs √2 times as much, and ${CORNER_RULES[cutCorners]}. Give the cost to two decimals.`,
  ];
}

function breakRules(level: Level): Sentences {
  return [
    kindOf({ level }).isWeighted
      ? 'To break a wall, step into it, which costs 1.'
      : 'To break a wall, step into it: it counts as a cell of the route.',
    level.hasDiagonals && 'That step is never diagonal, but the step out may be.',
    level.hasDiagonals && level.cutCorners < 2 && 'A broken wall keeps its corners.',
    'A break need not be used.',
  ];
}

function tileRules(level: Level): Sentences {
  const tiles = tilesIn(level);
  const repeated = tiles
    .filter(({ kind }) => kind in CHOICE_RULES)
    .filter((tile) => cellsOf(level, tile).length > 1);
  // A tie changes the answer only if it can change where the walker goes on from.
  const tiesMatter =
    tiles.some(({ kind }) => kind === 'entrance') ||
    repeated.some(({ kind }) => kind === 'checkpoint');
  const { allowsBreaks, isWeighted } = kindOf({ level });
  return [
    ...tiles.map((tile) => TILE_RULES[tile.kind](tile)),
    ...repeated.map(({ kind }) => CHOICE_RULES[kind] ?? null),
    repeated.length > 0 && `Nearest means by the ${isWeighted ? 'cheapest' : 'shortest'} route.`,
    tiesMatter &&
      `Where routes tie, at each step prefer up, then right, then down, then left${level.hasDiagonals ? ', then the diagonals, clockwise from up and right' : ''}.`,
    !allowsBreaks && 'A cell counts each time that it is entered.',
  ];
}

function buildRule(footprint: number): string {
  const what =
    footprint > 1
      ? `whole ${footprint}×${footprint} blocks of empty cells, which may not overlap,`
      : 'empty cells';
  return `Shade ${what} to add walls, and leave a route to the goal open that breaks no wall.`;
}

/** Every rule that the answer depends on, for someone who has only the paper. */
export function instructionsFor({ level, rules }: Puzzle, addsWalls: boolean): string {
  const breaks = addsWalls ? rules.against : rules.breaks;
  const sentences = [
    'The circle is the start, and the flag is the goal. Dark cells are walls.',
    ...stepRules(level),
    ...(breaks > 0 && kindOf({ level }).allowsBreaks ? breakRules(level) : []),
    ...tileRules(level),
    addsWalls ? buildRule(rules.footprint) : 'If there is no route, say so.',
  ];
  return [...new Set(sentences)].filter(Boolean).join(' ');
}
