import { deflateSync } from 'fflate';
import { joined } from '../../arrays.ts';
import { InputError, requireWhole } from '../../errors.ts';
import { checkRules } from '../../model/kind.ts';
import { CUT_CORNERS, diagonalRule } from '../../model/level.ts';
import { checkSize, MAX_MAXIMIZE_CELLS } from '../../model/limits.ts';
import { METHOD_NAMES } from '../../model/methods.ts';
import { budgetFaultIn, DEFAULT_RULES, resultFaultIn, type Rules } from '../../model/puzzle.ts';
import { FOOTPRINTS } from '../../model/towers.ts';
import { packBits, unpackBits } from '../bits.ts';
import { inflateExactly } from '../inflate.ts';
import {
  checkWallsStand,
  COST_LAYERS,
  costsOfLayers,
  layersOfCosts,
  levelBoardReader,
  mazeBoardReader,
  needsLevelForm,
  writeLevelBoard,
  writeMazeBoard,
} from './board.ts';
import { damagedLink, linkFromNewerVersion, toVarint, VarintReader } from './bytes.ts';
import { type LinkContent, linkContentOf, PLAIN_VIEW, VIEW_SWITCHES } from './view.ts';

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
  'solvesResult',
  'claimsLongest',
  'claimsFewestWalls',
  'countsMoves',
  'counted',
  'cutCorners',
] as const;
type Flag = (typeof FLAGS)[number];
const NUMERIC_RULES = FLAGS.filter((flag): flag is Flag & keyof Rules => flag in DEFAULT_RULES);
/** Past this, packing harder would hold up the page after each stroke. */
const MOST_BYTES_FOR_BEST_DEFLATE = 16_384;

/** Why a link's attempt or result could not have been made by the rules. */
function faultInLink({ puzzle, view }: LinkContent): string | null {
  if (puzzle.rules.isChallenge) return budgetFaultIn(puzzle);
  return view.result && resultFaultIn(puzzle, view.result);
}

/** By cell, 1 where two layers differ. A result is stored so, since improving a maze also takes walls away. */
function difference(a: Uint8Array, b: Uint8Array): Uint8Array {
  return a.map((bit, cell) => bit ^ b[cell]);
}

export function writeContent({ puzzle, view }: LinkContent): Uint8Array {
  const { level, rules } = puzzle;
  const fault = rules.isChallenge && budgetFaultIn(puzzle);
  if (fault) throw new InputError(`A link to this challenge could not be opened. ${fault}`);
  const isLevel = needsLevelForm(puzzle);
  const board = isLevel ? writeLevelBoard(puzzle) : writeMazeBoard(puzzle);
  const changes = view.result ? [difference(puzzle.walls, view.result)] : [];
  const counted = puzzle.counted ? [puzzle.counted] : [];
  const costs = level.costs ? layersOfCosts(level.costs) : [];
  const plain = joined([
    board.list,
    packBits(joined([...board.layers, ...changes, ...counted, ...costs])),
  ]);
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
    level.cutCorners > 0 && 'cutCorners',
    level.costs !== null && 'costs',
    puzzle.counted !== undefined && 'counted',
    ...given,
    ...VIEW_SWITCHES.filter((name) => view[name]),
  ]);
  const flags = FLAGS.reduce((bits, flag, at) => (raised.has(flag) ? bits + 2 ** at : bits), 0);
  const numbers = given.map((name) => requireWhole(name, rules[name]));
  if (view.method !== null) numbers.push(METHOD_NAMES.indexOf(view.method));
  if (view.step !== null) numbers.push(view.step);
  if (level.cutCorners > 0) numbers.push(level.cutCorners);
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
  const cutCorners = CUT_CORNERS.at(has('cutCorners') ? head.next() : 0);
  if (cutCorners === undefined) throw linkFromNewerVersion();
  if (cutCorners > 0 && !has('diagonal')) throw damagedLink();

  const cells = size.width * size.height;
  const layerCount =
    board.layerCount +
    Number(hasResult) +
    Number(has('counted')) +
    (has('costs') ? COST_LAYERS : 0);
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
  const level = { ...unweighted, costs, ...diagonalRule(has('diagonal'), cutCorners) };
  checkRules(level);
  const result = hasResult ? difference(walls, layers[board.layerCount]) : null;
  if (result) checkWallsStand(level, result);

  const switches = Object.fromEntries(VIEW_SWITCHES.map((name) => [name, has(name)]));
  const content = linkContentOf(
    {
      level,
      walls,
      rules,
      ...(has('counted') && { counted: layers[board.layerCount + Number(hasResult)] }),
    },
    { ...switches, method, step, result },
  );
  const fault = faultInLink(content);
  if (fault)
    throw new InputError(
      `This link holds ${isChallenge ? 'an attempt' : 'a result'} that breaks its own rules. ${fault}`,
    );
  return content;
}
