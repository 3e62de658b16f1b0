import { deflateSync } from 'fflate';
import { InputError, requireWhole } from '../../errors.ts';
import { mazeOf, puzzleOf, requireClassic, rocksOf } from '../../model/classic.ts';
import { checkSize } from '../../model/limits.ts';
import { DEFAULT_RULES, type Puzzle, type Rules } from '../../model/puzzle.ts';
import { foulIn } from '../../play/challenge.ts';
import { packBits, unpackBits } from '../bits.ts';
import { crc32 } from '../crc32.ts';
import { inflateExactly } from '../inflate.ts';
import { fromBase62, toBase62 } from './base62.ts';

const VERSION = 1;
const CHECKSUM_BYTES = 4;
/**
 * A flag's bit is its position in this list, so no two can clash. Add new ones at the end. The flag
 * of a numeric rule says that its value follows, and the values come in this order too.
 */
const FLAGS = ['deflated', 'breaks', 'budget', 'against', 'challenge'] as const;
type Flag = (typeof FLAGS)[number];
const NUMERIC_RULES = FLAGS.filter((flag): flag is Flag & keyof Rules => flag in DEFAULT_RULES);
/** Past this, packing harder would hold up the page after each stroke. */
const MOST_BYTES_FOR_BEST_DEFLATE = 16_384;

/** The URL hash of a puzzle, with its "#". docs/formats.md gives the layout. */
export function writeLink(puzzle: Puzzle): string {
  requireClassic('A link', puzzle);
  const { level, walls, rules } = puzzle;
  const foul = rules.isChallenge && foulIn(puzzle);
  if (foul) throw new InputError(`A link to this challenge could not be opened. ${foul}`);
  const maze = mazeOf(puzzle);
  const { width, height, start, goal } = maze;
  const planes = rules.isChallenge ? new Uint8Array(2 * walls.length) : maze.walls;
  if (rules.isChallenge) {
    planes.set(rocksOf(level) ?? []);
    planes.set(walls, walls.length);
  }
  const plain = packBits(planes);
  const deflated = deflateSync(plain, {
    level: plain.length > MOST_BYTES_FOR_BEST_DEFLATE ? 1 : 6,
  });
  const body = deflated.length < plain.length ? deflated : plain;
  const given = NUMERIC_RULES.filter((name) => rules[name] !== DEFAULT_RULES[name]);
  const raised = new Set([
    body === deflated && 'deflated',
    rules.isChallenge && 'challenge',
    ...given,
  ]);
  const flags = FLAGS.reduce((bits, flag, at) => (raised.has(flag) ? bits + 2 ** at : bits), 0);
  const settings = given.map((name) => requireWhole(name, rules[name]));
  const head = [flags, width, height, start, goal, ...settings].flatMap(toVarint);

  const bytes = new Uint8Array(head.length + body.length + CHECKSUM_BYTES);
  const end = bytes.length - CHECKSUM_BYTES;
  bytes.set(head);
  bytes.set(body, head.length);
  new DataView(bytes.buffer).setUint32(end, crc32(bytes.subarray(0, end)));
  return `#v${VERSION}x${toBase62(bytes)}`;
}

/** The link or bare hash that a text is or holds, sound or not. */
export function findLink(text: string): string | null {
  const whole = text.trim();
  if (/^<?(?:(?:https?|file):\/\/\S*|#?v\d+x[^.\s]*\.*)$/i.test(whole)) return whole;
  const hashes = new Set(whole.match(/#v\d+x[0-9A-Za-z]+/g));
  if (hashes.size > 1) throw new InputError('There are several links here. Give one at a time.');
  return [...hashes].at(0) ?? null;
}

/** Reads a whole link or its hash. */
export function readLink(link: string): Puzzle {
  // Sentences and Markdown put punctuation after a link.
  const match = /^v(\d+)x([^\s>).,!?*_~"'`\]]*)[\s>).,!?*_~"'`\]]*$/.exec(
    link.slice(link.lastIndexOf('#') + 1).trim(),
  );
  if (!match) throw new InputError('This link does not hold a Mazebreak maze.');
  if (Number(match[1]) > VERSION) throw fromNewerVersion();
  const bytes = Number(match[1]) === VERSION ? fromBase62(match[2]) : null;
  if (!bytes || bytes.length <= CHECKSUM_BYTES) throw damaged();
  const content = bytes.subarray(0, -CHECKSUM_BYTES);
  if (new DataView(bytes.buffer).getUint32(content.length) !== crc32(content)) throw damaged();
  return readContent(content);
}

function readContent(bytes: Uint8Array): Puzzle {
  let at = 0;
  const nextNumber = (): number => {
    for (let value = 0, weight = 1; at < bytes.length; weight *= 128) {
      value += (bytes[at] & 127) * weight;
      if (!Number.isSafeInteger(value)) break;
      if (bytes[at++] < 128) return value;
    }
    throw damaged();
  };
  const flags = nextNumber();
  if (flags >= 2 ** FLAGS.length) throw fromNewerVersion();
  const has = (flag: Flag): boolean => (flags & (1 << FLAGS.indexOf(flag))) !== 0;
  const [width, height, start, goal] = [nextNumber(), nextNumber(), nextNumber(), nextNumber()];
  checkSize(width, height);
  const settings = NUMERIC_RULES.filter(has).map((name) => [name, nextNumber()]);

  const cells = width * height;
  const bits = has('challenge') ? 2 * cells : cells;
  const size = Math.ceil(bits / 8);
  const body = has('deflated') ? inflateExactly(bytes.subarray(at), size) : bytes.subarray(at);
  if (body?.length !== size) throw damaged();
  const planes = unpackBits(body, bits);
  const rocks = has('challenge') ? planes.slice(0, cells) : null;
  const walls = rocks?.map((rock, cell) => rock | planes[cells + cell]) ?? planes;
  if (walls[start] !== 0 || walls[goal] !== 0) throw damaged();
  const puzzle = puzzleOf(
    { width, height, walls, start, goal },
    { ...Object.fromEntries(settings), isChallenge: has('challenge') },
    rocks,
  );
  const foul = rocks && foulIn(puzzle);
  if (foul)
    throw new InputError(`This link holds an attempt that breaks its challenge’s rules. ${foul}`);
  return puzzle;
}

/** Seven bits a byte, lowest first; the top bit says that more follow. */
function toVarint(value: number): number[] {
  return value < 128 ? [value] : [128 + (value % 128), ...toVarint(Math.floor(value / 128))];
}

function damaged(): InputError {
  return new InputError('This link is damaged: it was cut short or altered. Ask for it again.');
}

function fromNewerVersion(): InputError {
  return new InputError(
    'This link is from a newer version of Mazebreak. Update, then open it again.',
  );
}
