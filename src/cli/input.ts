import { createReadStream, existsSync } from 'node:fs';
import { type Readable } from 'node:stream';
import { InputError } from '../core/errors.ts';
import { type ReadOptions, type Role } from '../core/formats/grid.ts';
import { findLink } from '../core/formats/link/link.ts';
import { hasPatheryMap, isPatherySolution } from '../core/formats/pathery.ts';
import { type PuzzleReading, readPuzzle } from '../core/formats/read.ts';
import { checkFileSize } from '../core/model/limits.ts';
import { quoted } from '../core/words.ts';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

export interface ReadFlags extends Omit<ReadOptions, 'symbols'> {
  readonly wall?: readonly string[];
  readonly open?: readonly string[];
}

/** Reads a command's INPUT and prints the reader's notices. */
export async function readInput(
  input: string | undefined,
  flags: ReadFlags,
): Promise<PuzzleReading> {
  const reading = readPuzzle(await contentOf(input), { ...flags, symbols: symbolsOf(flags) });
  for (const notice of reading.notices) console.error(`note: ${notice}`);
  return reading;
}

function symbolsOf({ wall = [], open = [] }: ReadFlags): ReadOptions['symbols'] {
  const both = wall.find((symbol) => open.includes(symbol));
  if (both !== undefined)
    throw new InputError(`${quoted(both)} is given to both --wall and --open.`);
  const roles = [...wall, ...open].map((symbol): [string, Role] => [
    symbol,
    wall.includes(symbol) ? 'wall' : 'open',
  ]);
  return roles.length > 0 ? Object.fromEntries(roles) : undefined;
}

async function contentOf(input: string | undefined): Promise<string | Uint8Array> {
  if (input === undefined && process.stdin.isTTY) {
    throw new InputError('No maze given. Name a file or a link, or - for standard input.');
  }
  if (input === undefined || input === '-') return readAll(process.stdin);
  const isCode = hasPatheryMap(input) || isPatherySolution(input);
  if ((input.startsWith('#') || findLink(input) || isCode) && !existsSync(input)) return input;
  return readFileBytes(input);
}

export function readFileBytes(file: string): Promise<Uint8Array> {
  return readAll(createReadStream(file, { highWaterMark: 1 << 20 })).catch((error: unknown) => {
    throw fileError('read', file, error);
  });
}

/** A fault of the file system as an InputError. Any other error stays as it is. */
export function fileError(action: 'read' | 'write', file: string, error: unknown): unknown {
  const { code } = error as NodeJS.ErrnoException;
  if (!code) return error;
  const isFolderMissing = action === 'write' && code === 'ENOENT';
  const fault = isFolderMissing ? 'there is no such folder' : (FILE_FAULTS[code] ?? code);
  return new InputError(`Cannot ${action} ${JSON.stringify(file)}: ${fault}.`);
}

async function readAll(stream: Readable): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    checkFileSize((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
