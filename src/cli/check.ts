import { writeFile } from 'node:fs/promises';
import { type CheckProgress, checkSolution } from '../core/check/check.ts';
import { type JudgeName, JUDGES } from '../core/check/judges.ts';
import { type Mark, markOf } from '../core/check/marks.ts';
import { packSteps } from '../core/check/pack.ts';
import { isCompiled, LANGUAGE_TITLES, languageOfFile } from '../core/check/program.ts';
import type { Runner } from '../core/check/runner.ts';
import type { Verdict } from '../core/check/verdict.ts';
import { InputError } from '../core/errors.ts';
import { finish } from '../core/steps.ts';
import { count, listOf } from '../core/words.ts';
import { commandRunner, programRunner } from '../runners/runners.ts';
import { checkReport, describeMarks, markRow, oneLine } from './check-report.ts';
import { fileError } from './input.ts';
import { filesIn, isFolder, programIn } from './solution-files.ts';
import { INTERRUPTED, printNotices, type Terminal } from './terminal.ts';

const EXIT_CODES: Record<Verdict['outcome'], number> = {
  passed: 0,
  wrong: 1,
  slow: 1,
  undecided: 3,
};
const MOST_SKIPPED_NAMED = 5;

const STAGE_WORDS: Record<CheckProgress['stage'], string> = {
  edge: 'Trying small and edge cases',
  traps: 'Trying traps for known mistakes',
  growth: 'Measuring how the time grows',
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
  trust?: boolean;
  json?: boolean;
}

/** What every check of one command shares. */
interface Run {
  readonly terminal: Terminal;
  readonly flags: CheckFlags;
  readonly signal: AbortSignal;
}

/** `command` holds the words after "--", and `paths` those before it. */
export async function checkCommand(
  terminal: Terminal,
  paths: readonly string[],
  command: readonly string[],
  flags: CheckFlags,
): Promise<number> {
  if (
    [paths.length > 0, command.length > 0, flags.pack !== undefined].filter(Boolean).length !== 1
  ) {
    throw new InputError(
      'Give one of these: source files or a folder of them, a command after "--", or --pack with a file to write.',
    );
  }
  if (flags.pack !== undefined)
    return writePack(terminal, flags.pack, judgeIn(flags, '--pack'), flags.seed);
  const run = { terminal, flags, signal: terminal.catchInterruption() };
  try {
    if (command.length > 0) {
      const judge = judgeIn(flags, 'A command');
      return printVerdict(
        run,
        await checkWith(run, commandRunner(command, JUDGES[judge]), judge, ''),
      );
    }
    if (paths.length > 1 || (await isFolder(paths[0]))) return await markAll(run, paths);
    return printVerdict(run, await checkFile(run, paths[0], ''));
  } catch (error) {
    if (!run.signal.aborted) throw error;
    terminal.warn('Stopped before there was a verdict.\n');
    return INTERRUPTED;
  }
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

/** `label` goes before each line of progress. */
function checkWith(
  { terminal, flags, signal }: Run,
  runner: Runner,
  judge: JudgeName,
  label: string,
): Promise<Verdict> {
  const onProgress = ({ stage, cases }: CheckProgress): void =>
    terminal.showProgress(
      `${label}${cases === 0 ? 'Starting' : `${STAGE_WORDS[stage]}: ${count(cases, 'case')} so far`}`,
    );
  return checkSolution(runner, { ...flags, judge, signal, onProgress }).finally(() =>
    terminal.showProgress(''),
  );
}

async function checkFile(run: Run, file: string, label: string): Promise<Verdict> {
  const [program, notes] = await programIn(file, run.flags.judge);
  const runner = programRunner(program);
  const verdict = await checkWith(run, runner, program.judge, label).finally(() => runner.close());
  return { ...verdict, notes: [...notes, ...verdict.notes] };
}

function printVerdict({ terminal, flags }: Run, verdict: Verdict): number {
  printNotices(terminal, verdict.notes);
  terminal.print(`${flags.json ? JSON.stringify(verdict) : checkReport(verdict)}\n`);
  return EXIT_CODES[verdict.outcome];
}

async function solutionsAt({ terminal }: Run, paths: readonly string[]): Promise<string[]> {
  const all: string[] = [];
  for (const path of paths) {
    const { files, skipped } = (await isFolder(path))
      ? await filesIn(path)
      : { files: [path], skipped: [] };
    const more =
      skipped.length > MOST_SKIPPED_NAMED ? [`${skipped.length - MOST_SKIPPED_NAMED} more`] : [];
    const names = listOf([...skipped.slice(0, MOST_SKIPPED_NAMED).map(oneLine), ...more]);
    if (skipped.length > 0)
      printNotices(terminal, [
        `Only plain .py, .js, .ts, .java and .cpp files are marked, so this leaves out ${names}.`,
      ]);
    all.push(...files);
  }
  if (all.length === 0)
    throw new InputError('There is no .py, .js, .ts, .java or .cpp file to mark.');
  return all;
}

async function markFile(run: Run, file: string, label: string): Promise<Mark> {
  const language = languageOfFile(file);
  if (language && isCompiled(language) && !run.flags.trust) {
    const cause = `Not run: ${LANGUAGE_TITLES[language]} cannot be kept from your files. If you trust this code, add --trust.`;
    return markOf(file, new Error(cause));
  }
  const result = await checkFile(run, file, label).catch((error: unknown) => {
    if (error instanceof InputError) return error;
    throw error;
  });
  return markOf(file, result);
}

/** Each row is printed as soon as it is known, and Ctrl-C keeps those so far. */
async function markAll(run: Run, paths: readonly string[]): Promise<number> {
  const { terminal, flags, signal } = run;
  const files = await solutionsAt(run, paths);
  const marks: Mark[] = [];
  try {
    for (const file of files) {
      signal.throwIfAborted();
      const mark = await markFile(run, file, `${marks.length + 1} of ${files.length}: `);
      marks.push(mark);
      if (!flags.json) terminal.print(`${markRow(mark, files)}\n`);
    }
  } finally {
    if (flags.json) terminal.print(`${JSON.stringify(marks)}\n`);
  }
  if (!flags.json) terminal.warn(`${describeMarks(marks)}\n`);
  const codes = marks.map(({ outcome }) => EXIT_CODES[outcome]);
  return codes.includes(EXIT_CODES.wrong) ? EXIT_CODES.wrong : Math.max(...codes);
}
