import { createReadStream, existsSync } from 'node:fs';
import { type Readable } from 'node:stream';
import { InputError } from '../core/errors.ts';
import { findLink } from '../core/formats/link/link.ts';
import { hasPatheryMap, isPatherySolution } from '../core/formats/pathery-codes.ts';
import type { Role } from '../core/formats/reading.ts';
import { checkFileSize } from '../core/model/limits.ts';
import { quoted } from '../core/words.ts';
import type { Terminal } from './terminal.ts';

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'the file has reached the largest size allowed',
};

/** A command's flags are the library's options, but for these. */
export interface MazeFlags {
  readonly wall?: readonly string[];
  readonly open?: readonly string[];
  readonly json?: boolean;
}

export function optionsOf<Options>(flags: MazeFlags & Options): Options {
  const { wall = [], open = [], ...rest } = flags;
  const options = { ...rest, json: undefined };
  const both = wall.find((symbol) => open.includes(symbol));
  if (both !== undefined)
    throw new InputError(`${quoted(both)} is given to both --wall and --open.`);
  const roles = [...wall, ...open].map((symbol): [string, Role] => [
    symbol,
    wall.includes(symbol) ? 'wall' : 'open',
  ]);
  return { ...options, ...(roles.length > 0 && { symbols: Object.fromEntries(roles) }) } as Options;
}

/** What a command's INPUT stands for. */
export async function contentOf(
  terminal: Terminal,
  input: string | undefined,
): Promise<string | Uint8Array> {
  if (input === undefined && terminal.input.isTTY) {
    throw new InputError('No maze given. Name a file or a link, or - for standard input.');
  }
  if (input === undefined || input === '-') return readAll(terminal.input);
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
