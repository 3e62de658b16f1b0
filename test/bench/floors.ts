// Maximize as the command line runs it with its default two seconds, against mazes that are known to be possible.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { link, solve } from '../../src/index.ts';
import { DATA, table } from '../support/mazes.ts';
import { RULE_MIXES, zigzag } from '../support/zigzag.ts';
import { report, time, whole } from './report.ts';

export const COMMAND = join(import.meta.dirname, '../../dist/lib/cli/main.js');
const SIDES = [20, 50, 200, 500];
/** Two seconds, and the half second within which all of the work must end. */
const LONGEST_MS = 2500;
/** A figure from a search may have been lucky, so this share of it is enough. */
const SHARE_OF_A_SEARCH = 0.97;

function run(args, input = '') {
  const began = performance.now();
  const output = execFileSync(process.execPath, [COMMAND, 'maximize', ...args, '--json'], {
    input,
    maxBuffer: Infinity,
    stdio: 'pipe',
  });
  const ms = performance.now() - began;
  return { ...JSON.parse(output), ms };
}

function floorReport(title, floorName) {
  const row = report(title, 'Board', 'Rules', floorName, 'Maximize', 'Ratio', 'Whole command');
  return (board, rules, floor, least, { cost, ms }) =>
    row(
      cost >= least && ms <= LONGEST_MS,
      board,
      rules,
      whole(floor),
      whole(cost),
      (cost / floor).toFixed(2),
      time(ms),
    );
}

export function floors() {
  const row = floorReport('Costs that are known to be possible', 'Known');
  for (const { board, flags, cost, source } of table('at-least.tsv')) {
    const input = board.endsWith('.txt') ? [join(DATA, 'boards', board)] : ['--size', board];
    const least = source === 'fence' ? cost : SHARE_OF_A_SEARCH * cost;
    row(board, flags, cost, least, run([...input, ...flags.split(' ')]));
  }
}

/** Every mix of rules at every size, so that none can fall off a cliff unseen. */
export function cliffs() {
  const row = floorReport('Every mix of rules, beside a zigzag', 'Zigzag');
  for (const side of SIDES) {
    for (const [name, mix] of Object.entries(RULE_MIXES)) {
      const board = mix(side);
      const { cost } = solve(zigzag(board), { breaks: board.rules.against });
      row(`${side}×${side}`, name, cost, cost, run([], link(board)));
    }
  }
}
