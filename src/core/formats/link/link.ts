import { deflateSync } from 'fflate';
import { InputError, requireWhole } from '../../errors.ts';
import { checkSize } from '../../maze/limits.ts';
import { DEFAULTS, type Puzzle, puzzleOf, type Settings } from '../../maze/puzzle.ts';
import { packBits, unpackBits } from '../bits.ts';
import { crc32 } from '../crc32.ts';
import { inflateExactly } from '../inflate.ts';
import { fromBase62, toBase62 } from './base62.ts';

const VERSION = 1;
const CHECKSUM_BYTES = 4;
/** Flag 1 says the walls are deflated. Flags 2, 4, 8… say these settings follow. Only ever append. */
const SETTINGS: readonly (keyof Settings)[] = ['breaks'];
const DEFLATED = 1;
/** Past this, packing harder would hold up the page after each stroke. */
const MOST_BYTES_FOR_BEST_DEFLATE = 16_384;

/** The URL hash of a puzzle, with its "#". docs/formats.md gives the layout. */
export function writeLink(puzzle: Puzzle): string {
  const { width, height, start, goal, walls } = puzzle.maze;
  const plain = packBits(walls);
  const deflated = deflateSync(plain, {
    level: plain.length > MOST_BYTES_FOR_BEST_DEFLATE ? 1 : 6,
  });
  const body = deflated.length < plain.length ? deflated : plain;
  let flags = body === deflated ? DEFLATED : 0;
  const settings: number[] = [];
  SETTINGS.forEach((name, index) => {
    if (puzzle[name] === DEFAULTS[name]) return;
    flags |= 2 << index;
    settings.push(requireWhole(name, puzzle[name]));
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
  if (flags >= 2 << SETTINGS.length) throw fromNewerVersion();
  const [width, height, start, goal] = [nextNumber(), nextNumber(), nextNumber(), nextNumber()];
  checkSize(width, height);
  const settings = SETTINGS.filter((_, index) => flags & (2 << index)).map((name) => [
    name,
    nextNumber(),
  ]);

  const size = Math.ceil((width * height) / 8);
  const body = flags & DEFLATED ? inflateExactly(bytes.subarray(at), size) : bytes.subarray(at);
  if (body?.length !== size) throw damaged();
  const walls = unpackBits(body, width * height);
  if (walls[start] !== 0 || walls[goal] !== 0) throw damaged();
  return puzzleOf({ width, height, walls, start, goal }, Object.fromEntries(settings));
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
