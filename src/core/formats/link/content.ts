import { deflateSync } from 'fflate';
import { InputError, requireWhole } from '../../errors.ts';
import { METHOD_NAMES } from '../../explain/methods/names.ts';
import { checkSize, MAX_MAXIMIZE_CELLS } from '../../model/limits.ts';
import { countWalls } from '../../model/maze.ts';
import { DEFAULT_RULES, type Rules } from '../../model/puzzle.ts';
import { FOOTPRINTS, wallsAdded, wallsOutsideTowers } from '../../model/towers.ts';
import { checkWeights } from '../../model/weights.ts';
import { foulIn } from '../../play/challenge.ts';
import { findRoute } from '../../route/find-route.ts';
import { finish } from '../../steps.ts';
import { packBits, unpackBits } from '../bits.ts';
import { inflateExactly } from '../inflate.ts';
import {
  checkWallsStand,
  levelBoardReader,
  mazeBoardReader,
  needsLevelForm,
  writeLevelBoard,
  writeMazeBoard,
} from './board.ts';
import { COST_LAYERS, costsOfLayers, layersOfCosts } from './costs.ts';
import { damagedLink, linkFromNewerVersion } from './faults.ts';
import { toVarint, VarintReader } from './varint.ts';
import {
  type LinkContent,
  linkContentOf,
  PLAIN_VIEW,
  puzzleOnShow,
  VIEW_SWITCHES,
} from './view.ts';

// The bytes of a link, before its checksum. docs/formats.md gives the layout.

/**
 * A flag's bit is its position in this list, so no two can clash. Add new ones at the end. The flag
 * of a number says that its value follows, and the values come in this order too.
 */
const FLAGS = [
  'deflated',
  'breaks',
  'budget',
  'against',
  'challenge',
  'method',
  'result',
  'isMaximizing',
  'isSearchHidden',
  'hidesDistances',
  'showsPlanes',
  'showsWhatIf',
  'showsGains',
  'isDepthFirst',
  'isResultKept',
  'step',
  'level',
  'footprint',
  'improving',
  'showsBuildOrder',
  'showsSteps',
  'diagonal',
  'costs',
] as const;
type Flag = (typeof FLAGS)[number];
const NUMERIC_RULES = FLAGS.filter((flag): flag is Flag & keyof Rules => flag in DEFAULT_RULES);
/** Past this, packing harder would hold up the page after each stroke. */
const MOST_BYTES_FOR_BEST_DEFLATE = 16_384;

/** Why a link's attempt or result could not have been made by the rules. */
function foulInLink(content: LinkContent): string | null {
  const { puzzle, view } = content;
  if (puzzle.rules.isChallenge) return foulIn(puzzle);
  if (!view.result) return null;
  const { budget, footprint, isImproving } = puzzle.rules;
  const fixed = isImproving
    ? wallsOutsideTowers(puzzle.level, puzzle.walls, footprint)
    : puzzle.walls;
  if (wallsAdded(view.result, fixed).includes(1)) return 'It takes away walls that must stay.';
  const added = wallsAdded(fixed, view.result);
  if (wallsOutsideTowers(puzzle.level, added, footprint).includes(1))
    return 'It adds walls that make up no whole tower.';
  if (countWalls({ walls: added }) > (budget ?? Infinity) * footprint ** 2)
    return 'It adds more walls than its budget.';
  return finish(findRoute(puzzleOnShow(content), 0)) ? null : 'It seals the route.';
}

/** By cell, 1 where two layers differ. A result is stored so, since improving a maze also takes walls away. */
function difference(a: Uint8Array, b: Uint8Array): Uint8Array {
  return a.map((bit, cell) => bit ^ b[cell]);
}

function joined(parts: readonly ArrayLike<number>[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((total, { length }) => total + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

export function writeContent({ puzzle, view }: LinkContent): Uint8Array {
  const { level, rules } = puzzle;
  const foul = rules.isChallenge && foulIn(puzzle);
  if (foul) throw new InputError(`A link to this challenge could not be opened. ${foul}`);
  const isLevel = needsLevelForm(puzzle);
  const board = isLevel ? writeLevelBoard(puzzle) : writeMazeBoard(puzzle);
  const changes = view.result ? [difference(puzzle.walls, view.result)] : [];
  const costs = level.costs ? layersOfCosts(level.costs) : [];
  const plain = joined([board.list, packBits(joined([...board.layers, ...changes, ...costs]))]);
  const deflated = deflateSync(plain, {
    level: plain.length > MOST_BYTES_FOR_BEST_DEFLATE ? 1 : 6,
  });
  const body = deflated.length < plain.length ? deflated : plain;

  const given = NUMERIC_RULES.filter((name) => rules[name] !== DEFAULT_RULES[name]);
  const raised = new Set<Flag | false>([
    body === deflated && 'deflated',
    rules.isChallenge && 'challenge',
    view.method !== null && 'method',
    view.step !== null && 'step',
    view.result !== null && 'result',
    isLevel && 'level',
    rules.isImproving && 'improving',
    level.hasDiagonals && 'diagonal',
    level.costs !== null && 'costs',
    ...given,
    ...VIEW_SWITCHES.filter((name) => view[name]),
  ]);
  const flags = FLAGS.reduce((bits, flag, at) => (raised.has(flag) ? bits + 2 ** at : bits), 0);
  const numbers = given.map((name) => requireWhole(name, rules[name]));
  if (view.method !== null) numbers.push(METHOD_NAMES.indexOf(view.method));
  if (view.step !== null) numbers.push(view.step);
  const head = [flags, level.width, level.height, ...board.numbers, ...numbers].flatMap(toVarint);
  return joined([head, body]);
}

export function readContent(bytes: Uint8Array): LinkContent {
  const head = new VarintReader(bytes);
  const flags = head.next();
  if (flags >= 2 ** FLAGS.length) throw linkFromNewerVersion();
  const has = (flag: Flag): boolean => Math.floor(flags / 2 ** FLAGS.indexOf(flag)) % 2 === 1;
  const [isChallenge, hasResult] = [has('challenge'), has('result')];
  const size = { width: head.next(), height: head.next() };
  checkSize(size.width, size.height);
  const board = has('level')
    ? levelBoardReader(size, head)
    : mazeBoardReader(size, head, isChallenge);
  const given = Object.fromEntries(NUMERIC_RULES.filter(has).map((name) => [name, head.next()]));
  const rules: Rules = { ...DEFAULT_RULES, ...given, isChallenge, isImproving: has('improving') };
  const method = has('method') ? METHOD_NAMES.at(head.next()) : PLAIN_VIEW.method;
  if (method === undefined || !FOOTPRINTS.includes(rules.footprint)) throw linkFromNewerVersion();
  const step = has('step') ? head.next() : null;

  const cells = size.width * size.height;
  const layerCount = board.layerCount + Number(hasResult) + (has('costs') ? COST_LAYERS : 0);
  const length = board.listBytes + Math.ceil((layerCount * cells) / 8);
  const body = has('deflated') ? inflateExactly(head.rest(), length) : head.rest();
  if (body?.length !== length || (hasResult && (isChallenge || cells > MAX_MAXIMIZE_CELLS)))
    throw damagedLink();
  const bits = unpackBits(body.subarray(board.listBytes), layerCount * cells);
  const layers = Array.from({ length: layerCount }, (_, at) =>
    bits.slice(at * cells, (at + 1) * cells),
  );
  const { level: unweighted, walls } = board.read(body.subarray(0, board.listBytes), layers);
  const costs = has('costs') ? costsOfLayers(layers.slice(-COST_LAYERS)) : null;
  const level = { ...unweighted, costs, hasDiagonals: has('diagonal') };
  checkWeights(level);
  const result = hasResult ? difference(walls, layers[board.layerCount]) : null;
  if (result) checkWallsStand(level, result);

  const switches = Object.fromEntries(VIEW_SWITCHES.map((name) => [name, has(name)]));
  const content = linkContentOf({ level, walls, rules }, { ...switches, method, step, result });
  const foul = foulInLink(content);
  if (foul)
    throw new InputError(
      `This link holds ${isChallenge ? 'an attempt' : 'a result'} that breaks its own rules. ${foul}`,
    );
  return content;
}
