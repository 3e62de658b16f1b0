// A temporary folder and the processes that work in it. Neither outlives the process that made them.
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { CannotRun } from './executable.ts';

export type Child = ChildProcessWithoutNullStreams;

export const IS_WINDOWS = process.platform === 'win32';
const FOR_GOOD = { recursive: true, force: true, maxRetries: 5 };

/**
 * Reads which process groups start and end. Its input closes when we die, even by SIGKILL, and it
 * then clears up. Windows needs none for processes: Node's children die with it there.
 */
const JANITOR = `
while read -r change group; do
  if [ "$change" = started ]; then groups="$groups $group"; continue; fi
  others=
  for other in $groups; do [ "$other" = "$group" ] || others="$others $other"; done
  groups=$others
done
for group in $groups; do kill -s KILL -- "-$group"; done
command -p rm -rf "$1" || { command -p sleep 1; command -p rm -rf "$1"; }`;

/** A child reports itself, so there is no moment at which it runs and the janitor does not know. */
const launcher = (limits: string): string => `
echo started $$ >&3
{ ulimit -c 0; ${limits}
} 2>/dev/null
exec "$@" 3>&-`;

export class Workspace {
  readonly folder = mkdtempSync(join(resolve(tmpdir()), 'mazebreak-'));
  private readonly workingFolder = join(this.folder, 'empty');
  private readonly children = new Set<Child>();
  private readonly janitor: Socket | null = null;
  private isClosed = false;

  constructor() {
    try {
      mkdirSync(this.workingFolder);
      if (!IS_WINDOWS) this.janitor = startJanitor(this.folder);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Gives the file's whole path. */
  write(name: string, text: string): string {
    this.requireOpen();
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  }

  /** A file that one case writes must not be there for the next. */
  emptyWorkingFolder(): void {
    this.requireOpen();
    for (const name of readdirSync(this.workingFolder))
      rmSync(join(this.workingFolder, name), FOR_GOOD);
  }

  /** Starts a command in the working folder. `limits` are `ulimit` commands, which Windows lacks. */
  start(command: readonly string[], limits = ''): Child {
    this.requireOpen();
    const { folder, janitor, workingFolder: cwd } = this;
    // A compiler's messages must be in English, and its scratch files in our folder.
    const env = { ...process.env, LANGUAGE: 'en', TMPDIR: folder, TMP: folder };
    const child = janitor
      ? (spawn('/bin/sh', ['-c', launcher(limits), 'sh', ...command], {
          cwd,
          env,
          detached: true,
          stdio: ['pipe', 'pipe', 'pipe', janitor],
        }) as Child)
      : spawn(command[0], command.slice(1), { cwd, env, windowsHide: true });
    this.children.add(child);
    child.on('error', () => this.children.delete(child));
    child.on('exit', () => {
      // Whatever it started goes with it.
      this.stop(child);
      this.children.delete(child);
      if (!this.isClosed) janitor?.write(`ended ${child.pid}\n`);
    });
    // A program may end without reading all of its input.
    child.stdin?.on('error', () => {});
    return child;
  }

  stop(child: Child): void {
    if (!child.pid || !this.children.has(child)) return;
    try {
      process.kill(IS_WINDOWS ? child.pid : -child.pid, 'SIGKILL');
    } catch {
      // It has ended already.
    }
  }

  close(): void {
    this.isClosed = true;
    for (const child of this.children) this.stop(child);
    this.janitor?.end();
    try {
      rmSync(this.folder, FOR_GOOD);
    } catch {
      // A process that is still ending holds a file. The janitor tries again.
    }
  }

  private requireOpen(): void {
    if (this.isClosed) throw new CannotRun('unsupported', 'The test was stopped.');
  }
}

function startJanitor(folder: string): Socket {
  const janitor = spawn('/bin/sh', ['-c', JANITOR, 'sh', folder], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  janitor.on('error', () => {}).unref();
  if (!janitor.pid)
    throw new CannotRun('unsupported', 'The system could not start /bin/sh to run the compiler.');
  return (janitor.stdin as Socket).on('error', () => {}).unref();
}
