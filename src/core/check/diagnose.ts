// Names a mistake only when the solution's answers agree with a known wrong method on many cases.
import { type Random } from '../random.ts';
import { cellsIn, type Examiner, isRight, type Trial } from './examiner.ts';
import { inputText, type Judge, NO_ROUTE } from './judges.ts';
import { MISTAKES, mistakesFor, wrongAnswer, type WrongMethod } from './mistakes.ts';
import { trapCases, trapFor } from './small-cases.ts';

export interface Evidence {
  readonly method: WrongMethod;
  /** The different cases compared, and those on which the solution did as the method does. */
  readonly compared: number;
  readonly agreed: number;
  /** Those of the agreed on which both are wrong. */
  readonly agreedWrong: number;
}

const PROBE_ROUNDS = 60;
const MOST_CELLS_COMPARED = 100;
const MOST_TRIALS_COMPARED = 400;
const LEAST_AGREED_WRONG = 5;
/** Of the cases on which either is wrong. It is below 1, since a solution may have a second, rarer fault. */
const LEAST_AGREEMENT = 0.9;

function agrees(judge: Judge, { flaws }: WrongMethod, trial: Trial): boolean {
  const { testCase, outcome } = trial;
  const { width, height, walls } = testCase.maze;
  // What happens past the edge of a grid depends on the language, so any fault there is the same one.
  if (flaws.swapsSides && width !== height && !isRight(trial)) return true;
  const predicted = wrongAnswer(judge, flaws, testCase);
  if (outcome.kind === 'answer' && outcome.value === predicted) return true;
  if (predicted !== NO_ROUTE || testCase.expected === NO_ROUTE) return false;
  // Code that finds no route where it counted on one gives None, 0 or its infinity, or crashes.
  if (outcome.kind !== 'answer') return outcome.kind === 'crash';
  return (
    typeof outcome.value === 'string' || outcome.value === 0 || outcome.value > 2 * walls.length
  );
}

/** A wrong method, with a running count of how well it explains the trials. */
class Suspect implements Evidence {
  readonly method: WrongMethod;
  compared = 0;
  agreed = 0;
  agreedWrong = 0;

  constructor(method: WrongMethod) {
    this.method = method;
  }

  get agreement(): number {
    return this.agreedWrong / Math.max(1, this.agreedWrong + this.compared - this.agreed);
  }

  compare(judge: Judge, trial: Trial): void {
    this.compared++;
    if (!agrees(judge, this.method, trial)) return;
    this.agreed++;
    if (!isRight(trial)) this.agreedWrong++;
  }
}

/** Runs more small cases, and gives the wrong method that explains them and `failure`, if one does. */
export async function diagnose(
  examiner: Examiner,
  failure: Trial,
  random: Random,
  hasTime: () => boolean,
): Promise<Evidence | null> {
  const { judge } = examiner;
  if (cellsIn(failure) > MOST_CELLS_COMPARED) return null;
  const suspects = mistakesFor(judge)
    .flatMap((name) => MISTAKES[name].variants.map((flaws) => ({ name, flaws })))
    .filter((method) => agrees(judge, method, failure))
    .map((method) => new Suspect(method));
  if (suspects.length === 0) return null;

  const seen = new Set<string>();
  const compare = (trial: Trial): void => {
    if (cellsIn(trial) > MOST_CELLS_COMPARED || trial.outcome.kind === 'timeout') return;
    if (seen.size === seen.add(inputText(judge, trial.testCase)).size) return;
    for (const suspect of suspects) suspect.compare(judge, trial);
  };
  const likeliest = (): Suspect =>
    suspects.reduce((best, other) => (other.agreement > best.agreement ? other : best));

  for (const trial of examiner.trials.slice(-MOST_TRIALS_COMPARED)) {
    compare(trial);
    await examiner.pause();
  }
  // One probe tests the likeliest method, and the next is a trap for some other one.
  const otherTraps = trapCases(judge, random);
  for (let round = 0; round < PROBE_ROUNDS && hasTime(); round++) {
    for (const probe of [trapFor(judge, likeliest().method.flaws, random), otherTraps.next().value])
      if (probe) compare(await examiner.run(probe));
  }
  const { method, compared, agreed, agreedWrong, agreement } = likeliest();
  if (agreedWrong < LEAST_AGREED_WRONG || agreement < LEAST_AGREEMENT) return null;
  return { method, compared, agreed, agreedWrong };
}

export function explains(judge: Judge, { method }: Evidence, trial: Trial): boolean {
  return agrees(judge, method, trial);
}
