// The sample programs through the real command, with its default time. They take minutes, so the quick run has two of them.
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { findProgram } from '../../build/browsers.js';
import { mazebreak } from '../support/cli.ts';
import { IS_LONG } from '../support/effort.ts';
import { DATA, table } from '../support/mazes.ts';

const QUICK = ['walls-never-marked.ts', 'stray-output.js'];
const EXIT_CODES = { passed: 0, wrong: 1, slow: 1, undecided: 3 };
const COMPILERS = { java: ['javac'], cpp: ['c++', 'g++', 'clang++'] };

it.for(table('programs/expected.tsv').filter(({ file }) => IS_LONG || QUICK.includes(file)))(
  '$file is $outcome',
  ({ file, judge, outcome }, { skip }) => {
    const compilers = COMPILERS[file.split('.').at(-1)];
    skip(Boolean(compilers) && !findProgram(...compilers), 'no compiler is on PATH');
    // The quick run counts cases in place of time, so that a busy machine cannot end it early.
    const run = mazebreak([
      'check',
      join(DATA, 'programs', file),
      '--json',
      ...(IS_LONG ? [] : ['--cases', '150']),
    ]);
    const verdict = run.json();
    expect(outcome.split(' or ')).toContain(verdict.outcome);
    expect([verdict.judge, verdict.passed, run.status]).toEqual([
      judge,
      verdict.outcome === 'passed',
      EXIT_CODES[verdict.outcome],
    ]);
  },
);
