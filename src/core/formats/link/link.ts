import { deflateSync } from 'fflate';
import { InputError, requireWhole } from '../../errors.ts';
import { foulIn } from '../../maze/challenge.ts';
import { checkSize } from '../../maze/limits.ts';
import { DEFAULTS, type Puzzle, puzzleOf } from '../../maze/puzzle.ts';
import { packBits, unpackBits } from '../bits.ts';
import { crc32 } from '../crc32.ts';
import { inflateExactly } from '../inflate.ts';
import { fromBase62, toBase62 } from './base62.ts';

const VERSION = 1;
const CHECKSUM_BYTES = 4;
const DEFLATED = 1;
/** Flags 2, 4 and 8 say that these settings follow. */
const SETTINGS = ['breaks', 'budget', 'against'] as const;
const CHALLENGE = 16;
const FIRST_UNKNOWN_FLAG = 32;
/** Past this, packing harder would hold up the page after each stroke. */
const MOST_BYTES_FOR_BEST_DEFLATE = 16_384;

/** The URL hash of a puzzle, with its "#". docs/formats.md gives the layout. */
export function writeLink(puzzle: Puzzle): string {
  const { width, height, start, goal, walls } = puzzle.maze;
  const { rocks } = puzzle;
  const planes = rocks ? new Uint8Array(2 * walls.length) : walls;
  for (let cell = 0; rocks && cell < walls.length; cell++) {
    planes[cell] = rocks[cell];
    planes[walls.length + cell] = walls[cell] - rocks[cell];
  }
  const plain = packBits(planes);
  const deflated = deflateSync(plain, {
    level: plain.length > MOST_BYTES_FOR_BEST_DEFLATE ? 1 : 6,
  });
  const body = deflated.length < plain.length ? deflated : plain;
  let flags = (body === deflated ? DEFLATED : 0) | (rocks ? CHALLENGE : 0);
  const settings: number[] = [];
  SETTINGS.forEach((name, index) => {
    const value = puzzle[name];
    if (value === null || value === DEFAULTS[name]) return;
    flags |= 2 << index;
    settings.push(requireWhole(name, value));
  });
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
  if (flags >= FIRST_UNKNOWN_FLAG) throw fromNewerVersion();
  const [width, height, start, goal] = [nextNumber(), nextNumber(), nextNumber(), nextNumber()];
  checkSize(width, height);
  const settings = SETTINGS.filter((_, index) => flags & (2 << index)).map((name) => [
    name,
    nextNumber(),
  ]);

  const cells = width * height;
  const bits = flags & CHALLENGE ? 2 * cells : cells;
  const size = Math.ceil(bits / 8);
  const body = flags & DEFLATED ? inflateExactly(bytes.subarray(at), size) : bytes.subarray(at);
  if (body?.length !== size) throw damaged();
  const planes = unpackBits(body, bits);
  const rocks = flags & CHALLENGE ? planes.slice(0, cells) : null;
  const walls = rocks?.map((rock, cell) => rock | planes[cells + cell]) ?? planes;
  if (walls[start] !== 0 || walls[goal] !== 0) throw damaged();
  const puzzle = puzzleOf(
    { width, height, walls, start, goal },
    { ...Object.fromEntries(settings), rocks },
  );
  const foul = rocks && foulIn(puzzle, puzzle.maze);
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
