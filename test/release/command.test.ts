import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { BIN, mazebreak } from '../support/cli.ts';
import { ROOT } from '../support/site.ts';
import { commandFacts, flagsIn, wordsOf } from './facts.js';
import { RELEASES } from './releases.ts';

describe.each(RELEASES)('$name', ({ folder, commands, names }) => {
  it.each(commands)('gives the same for $command', ({ command, input, facts }) => {
    expect(commandFacts(command, mazebreak(wordsOf(command, folder), input))).toMatchObject(facts);
  });

  it.each(names.flags)('lists the same flags in mazebreak %s --help', (command, flags) => {
    const { status, stdout } = mazebreak(`${command} --help`);
    expect([status, flagsIn(stdout)]).toEqual([0, expect.arrayContaining(flags)]);
  });
});

it('prints the bare version', () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(mazebreak('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
});

it('serves the page at the address it prints, and exits 2 if --port is taken', async () => {
  const server = spawn(process.execPath, [BIN, '--port', '0']);
  onTestFinished(() => void server.kill());
  const line = String(await once(server.stdout, 'data'));
  expect(line).toMatch(/^Mazebreak is at http:\/\/127\.0\.0\.1:\d+\/\n/);
  const address = new URL(/http:\S+/.exec(line)[0]);
  expect(await (await fetch(address)).text()).toContain('<title>Mazebreak');
  expect(mazebreak(`--port ${address.port}`).status).toBe(2);
});
