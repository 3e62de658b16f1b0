// A check's findings in words. They say what was seen, and name a cause only with evidence for it.
import { count, formatNumber } from '../words.ts';
import { type Evidence } from './diagnose.ts';
import { ranOut, type Trial } from './examiner.ts';
import { type GrowthRecord } from './growth.ts';
import { type Finding } from './investigate.ts';
import { gridOf, type Judge, NO_ROUTE, type TestCase } from './judges.ts';
import { type Family, statesOf } from './ladder.ts';
import { MISTAKES } from './mistakes.ts';
import { type Crashed } from './runner.ts';

export function formatDuration(ms: number): string {
  return ms < 1000 ? `${Math.max(1, Math.round(ms))} ms` : `${Number((ms / 1000).toFixed(1))} s`;
}

export function describeFailure(judge: Judge, { trial, evidence }: Finding): string {
  const { expected, after } = trial.testCase;
  const right =
    expected === NO_ROUTE
      ? 'There is no route, so the right answer is -1.'
      : `The shortest route has ${count(expected, judge.unit)}.`;
  const cause = after ? describeSecondCall(after) : evidence && describeEvidence(evidence);
  return [whatHappened(trial), right, cause].filter(Boolean).join(' ');
}

function describeSecondCall({ maze }: TestCase): string {
  return `Your code is right on this maze alone, but wrong when it was called with ${JSON.stringify(gridOf(maze))} first. The judge loads it once for all its cases, so a global variable, a class attribute or a default argument keeps its value. Set those afresh in each call.`;
}

function whatHappened({ outcome, limitMs }: Trial): string {
  switch (outcome.kind) {
    case 'timeout':
      return `Your code was stopped after ${formatDuration(limitMs)} with no answer: it has an endless loop, or is far too slow.`;
    case 'crash':
      return describeCrash(outcome);
    case 'answer':
      if (outcome.hasStrayOutput && typeof outcome.value === 'number')
        return `Your code answered ${outcome.value}, but printed more than that. The judge compares all of the output, so take the other prints out.`;
      return typeof outcome.value === 'number'
        ? `Your code answered ${outcome.value}.`
        : `Your code gave ${outcome.value}, where a whole number was expected.`;
  }
}

function describeEvidence({ method, compared, agreed, agreedWrong }: Evidence): string {
  const { title, explanation } = MISTAKES[method.name];
  if (method.flaws.swapsSides) {
    const squares = agreed - agreedWrong;
    return `It was right on all ${count(squares, 'square maze')} and wrong on ${agreedWrong} of ${count(compared - squares, 'other')}, which matches a known mistake: ${title}. ${explanation}`;
  }
  const share = agreed === compared ? 'all' : `${formatNumber(agreed)} of`;
  return `Your code matches a known mistake: ${title}. The two agree on ${share} ${count(compared, 'maze')} compared, and on ${formatNumber(agreedWrong)} of those both are wrong. ${explanation}`;
}

function describeCrash({ line, message }: Crashed): string {
  return `Your code crashed${line === null ? '' : ` at line ${line}`}: ${message.replace(/\.$/, '')}.`;
}

export function describeCrashOutside(
  { functionName }: Judge,
  crash: Crashed,
): { message: string; line: number | null } {
  const message = `${describeCrash(crash)} That was while it was being loaded, before the judge called ${functionName}, so no maze is to blame. Look at the code outside the function, such as a test that was left in.`;
  return { message, line: crash.line };
}

function sizeOf({ testCase: { maze } }: Trial): string {
  return `${maze.width}×${maze.height}`;
}

export function describeSlowness(judge: Judge, growth: GrowthRecord, family: Family): string {
  const top = growth.topOf(family);
  const lower = growth.rungs.get(family)?.at(-2);
  const times = growth.workMs(top) / (growth.msPerState * statesOf(top.testCase));
  const took = ranOut(top)
    ? `had no answer after ${formatDuration(top.ms)}`
    : `took ${formatDuration(growth.workMs(top))}`;
  return [
    `Your code's work grows too fast for the judge's largest maze, which is ${judge.mostSide}×${judge.mostSide}.`,
    `It is worst on ${family.title}.`,
    lower && `At ${sizeOf(lower)} it took ${formatDuration(growth.workMs(lower))}.`,
    `At ${sizeOf(top)} it ${took}, which is about ${formatNumber(Number(times.toPrecision(1)))} times what a right solution needs.`,
    'A right solution searches once, and visits each pair of a cell and the breaks used at most once.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function describeUnfinished(trial: Trial): string {
  return trial.outcome.kind === 'crash'
    ? `The code ran out of memory or stack on a ${sizeOf(trial)} maze (${trial.outcome.message.replace(/\.$/, '')}). The judge may have more of those than this runner, so that is not counted against it.`
    : `The code was stopped after ${formatDuration(trial.limitMs)} on a ${sizeOf(trial)} maze. That does not show that it is too slow, but it may be near the judge's limit.`;
}
