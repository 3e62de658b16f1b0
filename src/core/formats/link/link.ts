import { InputError } from '../../errors.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import { crc32 } from '../crc32.ts';
import { damagedLink, fromBase62, linkFromNewerVersion, toBase62 } from './bytes.ts';
import { readContent, writeContent } from './content.ts';
import { type LinkContent, type LinkView, PLAIN_VIEW } from './view.ts';

const VERSION = 1;
const CHECKSUM_BYTES = 4;

/** The URL hash of a puzzle, with its "#". */
export function writeLink(puzzle: Puzzle, view: LinkView = PLAIN_VIEW): string {
  const content = writeContent({ puzzle, view });
  const bytes = new Uint8Array(content.length + CHECKSUM_BYTES);
  bytes.set(content);
  new DataView(bytes.buffer).setUint32(content.length, crc32(content));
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
export function readLink(link: string): LinkContent {
  // Sentences and Markdown put punctuation after a link.
  const match = /^v(\d+)x([^\s>).,!?*_~"'`\]]*)[\s>).,!?*_~"'`\]]*$/.exec(
    link.slice(link.lastIndexOf('#') + 1).trim(),
  );
  if (!match) throw new InputError('This link does not hold a Mazebreak maze.');
  if (Number(match[1]) > VERSION) throw linkFromNewerVersion();
  const bytes = Number(match[1]) === VERSION ? fromBase62(match[2]) : null;
  if (!bytes || bytes.length <= CHECKSUM_BYTES) throw damagedLink();
  const content = bytes.subarray(0, -CHECKSUM_BYTES);
  if (new DataView(bytes.buffer).getUint32(content.length) !== crc32(content)) throw damagedLink();
  return readContent(content);
}
