import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { DATA } from './mazes.ts';
import { ROOT } from './site.ts';

export const BIN = join(ROOT, 'dist/lib/cli/main.js');

/** Runs the built command in the folder of sample inputs. */
export function mazebreak(args, input = '') {
  const words = Array.isArray(args) ? args : args.split(' ').filter(Boolean);
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...words], {
    cwd: join(DATA, 'inputs'),
    encoding: 'utf8',
    input,
  });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'mazebreak-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
