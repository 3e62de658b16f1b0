import { deflateSync } from 'fflate';
import { InputError, requireWhole } from '../../errors.ts';
import { METHOD_NAMES } from '../../explain/methods/names.ts';
import { mazeOf, puzzleOf, requireClassic } from '../../model/classic.ts';
import { checkSize, MAX_MAXIMIZE_CELLS } from '../../model/limits.ts';
import { countWalls } from '../../model/maze.ts';
import { boardOf, DEFAULT_RULES, type Rules } from '../../model/puzzle.ts';
import { foulIn } from '../../play/challenge.ts';
import { findRoute } from '../../route/find-route.ts';
import { finish } from '../../steps.ts';
import { packBits, unpackBits } from '../bits.ts';
import { inflateExactly } from '../inflate.ts';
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
] as const;
type Flag = (typeof FLAGS)[number];
const NUMERIC_RULES = FLAGS.filter((flag): flag is Flag & keyof Rules => flag in DEFAULT_RULES);
/** Past this, packing harder would hold up the page after each stroke. */
const MOST_BYTES_FOR_BEST_DEFLATE = 16_384;

/** Why a link's second layer of walls, an attempt or a result, could not have been made by the rules. */
function foulInLink(content: LinkContent): string | null {
  const { puzzle, view } = content;
  if (puzzle.rules.isChallenge) return foulIn(puzzle);
  if (!view.result) return null;
  const shown = puzzleOnShow(content);
  const { budget } = puzzle.rules;
  if (countWalls(shown) - countWalls(puzzle) > (budget ?? Infinity))
    return 'It adds more walls than its budget.';
  return finish(findRoute(shown, 0)) ? null : 'It seals the route.';
}

/** The walls that were there first, and then, for an attempt or a result, those that were added. */
function wallLayers(content: LinkContent): Uint8Array {
  const { puzzle, view } = content;
  const fixed = mazeOf(boardOf(puzzle)).walls;
  if (!puzzle.rules.isChallenge && !view.result) return fixed;
  const { walls } = puzzleOnShow(content);
  const layers = new Uint8Array(2 * fixed.length);
  layers.set(fixed);
  for (let cell = 0; cell < fixed.length; cell++)
    layers[fixed.length + cell] = walls[cell] & ~fixed[cell];
  return layers;
}

export function writeContent(content: LinkContent): Uint8Array {
  const { puzzle, view } = content;
  const { rules } = puzzle;
  requireClassic('A link', puzzle);
  const foul = rules.isChallenge && foulIn(puzzle);
  if (foul) throw new InputError(`A link to this challenge could not be opened. ${foul}`);
  const plain = packBits(wallLayers(content));
  const deflated = deflateSync(plain, {
    level: plain.length > MOST_BYTES_FOR_BEST_DEFLATE ? 1 : 6,
  });
  const body = deflated.length < plain.length ? deflated : plain;

  const given = NUMERIC_RULES.filter((name) => rules[name] !== DEFAULT_RULES[name]);
  const hasMethod = view.method !== PLAIN_VIEW.method;
  const raised = new Set<Flag | false>([
    body === deflated && 'deflated',
    rules.isChallenge && 'challenge',
    hasMethod && 'method',
    view.step !== null && 'step',
    view.result !== null && 'result',
    ...given,
    ...VIEW_SWITCHES.filter((name) => view[name]),
  ]);
  const flags = FLAGS.reduce((bits, flag, at) => (raised.has(flag) ? bits + 2 ** at : bits), 0);
  const { width, height, start, goal } = mazeOf(puzzle);
  const numbers = given.map((name) => requireWhole(name, rules[name]));
  if (hasMethod) numbers.push(METHOD_NAMES.indexOf(view.method));
  if (view.step !== null) numbers.push(view.step);
  const head = [flags, width, height, start, goal, ...numbers].flatMap(toVarint);
  const bytes = new Uint8Array(head.length + body.length);
  bytes.set(head);
  bytes.set(body, head.length);
  return bytes;
}

export function readContent(bytes: Uint8Array): LinkContent {
  let at = 0;
  const nextNumber = (): number => {
    for (let value = 0, weight = 1; at < bytes.length; weight *= 128) {
      value += (bytes[at] & 127) * weight;
      if (!Number.isSafeInteger(value)) break;
      if (bytes[at++] < 128) return value;
    }
    throw damagedLink();
  };
  const flags = nextNumber();
  if (flags >= 2 ** FLAGS.length) throw linkFromNewerVersion();
  const has = (flag: Flag): boolean => Math.floor(flags / 2 ** FLAGS.indexOf(flag)) % 2 === 1;
  const [width, height, start, goal] = [nextNumber(), nextNumber(), nextNumber(), nextNumber()];
  checkSize(width, height);
  const rules = Object.fromEntries(NUMERIC_RULES.filter(has).map((name) => [name, nextNumber()]));
  const method = has('method') ? METHOD_NAMES.at(nextNumber()) : PLAIN_VIEW.method;
  if (!method) throw linkFromNewerVersion();
  const step = has('step') ? nextNumber() : null;

  const cells = width * height;
  const [isChallenge, hasResult] = [has('challenge'), has('result')];
  const bits = isChallenge || hasResult ? 2 * cells : cells;
  const size = Math.ceil(bits / 8);
  const body = has('deflated') ? inflateExactly(bytes.subarray(at), size) : bytes.subarray(at);
  if (body?.length !== size || (hasResult && (isChallenge || cells > MAX_MAXIMIZE_CELLS)))
    throw damagedLink();
  const layers = unpackBits(body, bits);
  const fixed = bits > cells ? layers.slice(0, cells) : layers;
  const all = bits > cells ? fixed.map((wall, cell) => wall | layers[cells + cell]) : layers;
  if (all[start] !== 0 || all[goal] !== 0) throw damagedLink();

  const maze = { width, height, walls: isChallenge ? all : fixed, start, goal };
  const puzzle = puzzleOf(maze, { ...rules, isChallenge }, isChallenge ? fixed : null);
  const switches = Object.fromEntries(VIEW_SWITCHES.map((name) => [name, has(name)]));
  const content = linkContentOf(puzzle, {
    ...switches,
    method,
    step,
    result: hasResult ? all : null,
  });
  const foul = foulInLink(content);
  if (foul)
    throw new InputError(
      `This link holds ${isChallenge ? 'an attempt' : 'a result'} that breaks its own rules. ${foul}`,
    );
  return content;
}

/** Seven bits a byte, lowest first; the top bit says that more follow. */
function toVarint(value: number): number[] {
  return value < 128 ? [value] : [128 + (value % 128), ...toVarint(Math.floor(value / 128))];
}

export function damagedLink(): InputError {
  return new InputError('This link is damaged: it was cut short or altered. Ask for it again.');
}

export function linkFromNewerVersion(): InputError {
  return new InputError(
    'This link is from a newer version of Mazebreak. Update, then open it again.',
  );
}
