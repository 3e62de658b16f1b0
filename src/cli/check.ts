import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { type CheckProgress, checkSolution } from '../core/check/check.ts';
import { type JudgeName, JUDGES } from '../core/check/judges.ts';
import { packSteps } from '../core/check/pack.ts';
import { judgeOf, type Language } from '../core/check/program.ts';
import type { Runner } from '../core/check/runner.ts';
import { InputError } from '../core/errors.ts';
import { decodeText } from '../core/formats/text/decode.ts';
import { finish } from '../core/steps.ts';
import { count } from '../core/words.ts';
import { commandRunner, sourceRunner } from '../runners/runners.ts';
import { checkReport } from './check-report.ts';
import { fileError, readFileBytes } from './input.ts';
import { INTERRUPTED, printNotices, type Terminal } from './terminal.ts';

const FAILED = 1;

const LANGUAGE_OF_ENDING: Record<string, Language> = {
  '.py': 'python',
  '.js': 'javascript',
  '.mjs': 'javascript',
  '.cjs': 'javascript',
};

const STAGE_WORDS: Record<CheckProgress['stage'], string> = {
  edge: 'Trying small and edge cases',
  traps: 'Trying traps for known mistakes',
  random: 'Trying random mazes',
  largest: 'Trying the largest mazes',
  shrinking: 'Shrinking a failure',
  diagnosing: 'Looking for its cause',
};

export interface CheckFlags {
  judge?: JudgeName;
  seconds?: number;
  cases?: number;
  seed: number;
  pack?: string;
  json?: boolean;
}

/** `command` holds the words after "--", and `files` those before it. */
export async function checkCommand(
  terminal: Terminal,
  files: readonly string[],
  command: readonly string[],
  flags: CheckFlags,
): Promise<number> {
  const given = files.length + Number(command.length > 0) + Number(flags.pack !== undefined);
  if (given !== 1) {
    throw new InputError(
      'Give one of these: a .py or .js file, a command after "--", or --pack with a file to write.',
    );
  }
  if (flags.pack !== undefined)
    return writePack(terminal, flags.pack, judgeIn(flags, '--pack'), flags.seed);
  if (command.length > 0) {
    const judge = judgeIn(flags, 'A command');
    return runCheck(terminal, commandRunner(command, JUDGES[judge]), judge, flags);
  }

  const [file] = files;
  const language = LANGUAGE_OF_ENDING[extname(file).toLowerCase()];
  if (!language) {
    throw new InputError(
      `${JSON.stringify(file)} is not a .py or .js file. For another language, give the command that runs it: mazebreak check --judge NAME -- COMMAND.`,
    );
  }
  const source = decodeText(await readFileBytes(file));
  const judge = judgeOf(source, flags.judge);
  const runner = sourceRunner({ source, language, judge });
  if (language === 'python') terminal.showProgress('Starting Python');
  return runCheck(terminal, runner, judge, flags).finally(() => runner.close());
}

function judgeIn({ judge }: CheckFlags, subject: string): JudgeName {
  if (judge) return judge;
  throw new InputError(`${subject} needs --judge: ${Object.keys(JUDGES).join(', ')}.`);
}

async function writePack(
  { warn }: Terminal,
  file: string,
  judge: JudgeName,
  seed: number,
): Promise<number> {
  await writeFile(file, finish(packSteps(judge, seed))).catch((error: unknown) => {
    throw fileError('write', file, error);
  });
  warn(`Wrote inputs and expected outputs for ${JUDGES[judge].title} to ${file}.\n`);
  return 0;
}

async function runCheck(
  terminal: Terminal,
  runner: Runner,
  judge: JudgeName,
  flags: CheckFlags,
): Promise<number> {
  const signal = terminal.catchInterruption();
  const onProgress = ({ stage, cases }: CheckProgress): void =>
    terminal.showProgress(`${STAGE_WORDS[stage]}: ${count(cases, 'case')} so far`);
  try {
    const verdict = await checkSolution(runner, { ...flags, judge, signal, onProgress }).finally(
      () => terminal.showProgress(''),
    );
    printNotices(terminal, verdict.notes);
    terminal.print(`${flags.json ? JSON.stringify(verdict) : checkReport(verdict)}\n`);
    return verdict.passed ? 0 : FAILED;
  } catch (error) {
    if (!signal.aborted) throw error;
    terminal.warn('Stopped before there was a verdict.\n');
    return INTERRUPTED;
  }
}
