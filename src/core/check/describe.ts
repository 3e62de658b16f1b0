// A check's findings in words. They say what was seen, and name a cause only with evidence for it.
import { count, formatNumber } from '../words.ts';
import { type Evidence } from './diagnose.ts';
import { type Trial } from './examiner.ts';
import { type Finding } from './investigate.ts';
import { gridOf, type Judge, NO_ROUTE, type TestCase } from './judges.ts';
import { MISTAKES } from './mistakes.ts';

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
    case 'crash': {
      const place = outcome.line === null ? '' : ` at line ${outcome.line}`;
      return `Your code crashed${place}: ${outcome.message.replace(/\.$/, '')}.`;
    }
    case 'answer':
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

export function notesOn(
  judge: Judge,
  trials: readonly Trial[],
  unfinished: Trial | undefined,
  hasMissedLargest: boolean,
): string[] {
  const notes: string[] = [];
  if (unfinished) notes.push(describeUnfinished(unfinished));
  else if (hasMissedLargest)
    notes.push(`The check ended before the largest mazes, ${judge.mostSide}×${judge.mostSide}.`);
  if (trials.some(({ outcome }) => outcome.kind === 'answer' && outcome.hasStrayOutput))
    notes.push(
      'The program prints more than its answer. Remove those prints before you submit it.',
    );
  return notes;
}

function describeUnfinished({ testCase: { maze }, outcome, limitMs }: Trial): string {
  const subject = `a ${maze.width}×${maze.height} maze`;
  return outcome.kind === 'crash'
    ? `The code ran out of memory or stack on ${subject} (${outcome.message}). That is not counted as a failure, since the judge's limits differ.`
    : `The check ended when the code had spent ${formatDuration(limitMs)} on ${subject} with no answer. That is not counted as a failure, but the judge has a time limit too.`;
}
