// Starts Node for other people's code: in an empty folder, with an empty environment, and under
// Node's permission model, so that it can write no file, read few, and start no program or thread.
import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError, messageOf } from '../core/errors.ts';
import type { Leftovers } from './reaper-entry.ts';

const HEAP_MB = 2048;
const KNOWN_FLAGS = process.allowedNodeEnvironmentFlags;
const FLAGS = [
  KNOWN_FLAGS.has('--permission') ? '--permission' : '--experimental-permission',
  // SQLite opens files without asking the permission model.
  ...(KNOWN_FLAGS.has('--experimental-sqlite') ? ['--no-experimental-sqlite'] : []),
  '--no-warnings',
  `--max-old-space-size=${HEAP_MB}`,
];

const LOCKDOWN = fileURLToPath(new URL('./lockdown.cjs', import.meta.url));

const pids = new Set<number>();
const folders = new Set<string>();
let reaper: ChildProcess | null = null;

/** Tells the reaper what it must clean up if this process ends now. It lives only while there is something. */
function tellReaper(): void {
  if (!reaper) {
    const entry = fileURLToPath(new URL('./reaper-entry.js', import.meta.url));
    // It is detached so that Ctrl-C does not end it too.
    reaper = spawn(process.execPath, [entry], {
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: true,
      windowsHide: true,
      env: {},
    });
    // If no process can be started, the confined one reports that.
    reaper.on('error', () => {}).unref();
    (reaper.stdin as Socket | null)?.on('error', () => {}).unref();
  }
  const leftovers: Leftovers = { pids: [...pids], folders: [...folders] };
  reaper.stdin?.write(`${JSON.stringify(leftovers)}\n`);
  if (pids.size + folders.size > 0) return;
  reaper.stdin?.end();
  reaper = null;
}

/** Does something in the temporary folder, and explains a failure. */
export function inTemporaryFolder<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = code === 'ENOSPC' || code === 'EDQUOT' ? 'the disk is full' : messageOf(error);
    throw new InputError(`The code cannot be run in the temporary folder ${tmpdir()}: ${cause}.`);
  }
}

/** A temporary folder, and the processes that may read it. None of them outlives this process. */
export class Confinement {
  /** For files that the processes need. They work in an empty folder inside it. */
  readonly folder: string;
  private readonly workingFolder: string;
  private readonly children = new Set<ChildProcess>();
  private isClosed = false;

  constructor() {
    // The permission model compares paths as text, and Node loads a file by its real path.
    this.folder = inTemporaryFolder(() => mkdtempSync(join(realpathSync(tmpdir()), 'mazebreak-')));
    this.workingFolder = join(this.folder, 'empty');
    folders.add(this.folder);
    tellReaper();
    try {
      inTemporaryFolder(() => mkdirSync(this.workingFolder));
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Starts Node with these words. Besides the folder, it may read only the paths in `readable`. */
  startNode(
    words: readonly string[],
    readable: readonly string[],
    options: Pick<SpawnOptions, 'stdio' | 'serialization'>,
  ): ChildProcess {
    const allowed = [this.folder, LOCKDOWN, ...readable].map((path) => `--allow-fs-read=${path}`);
    const child = spawn(process.execPath, [...FLAGS, ...allowed, '--require', LOCKDOWN, ...words], {
      ...options,
      cwd: this.workingFolder,
      env: {},
      // Ctrl-C would otherwise reach it, and look like its crash. Windows would give it a window.
      detached: process.platform !== 'win32',
    });
    const { pid } = child;
    if (pid === undefined) return child;
    this.children.add(child);
    pids.add(pid);
    tellReaper();
    return child.once('exit', () => {
      this.children.delete(child);
      pids.delete(pid);
      if (this.isClosed && folders.has(this.folder)) this.removeFolder();
      tellReaper();
    });
  }

  close(): void {
    this.isClosed = true;
    for (const child of this.children) child.kill('SIGKILL');
    this.removeFolder();
    tellReaper();
  }

  private removeFolder(): void {
    try {
      rmSync(this.folder, { recursive: true, force: true });
      folders.delete(this.folder);
    } catch {
      // Windows keeps a folder while a process is in it. It is tried again as each one ends.
    }
  }
}
