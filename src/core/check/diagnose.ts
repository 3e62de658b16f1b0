// Names a mistake only when the solution's answers agree with a known wrong method on many cases.
import { type Random } from '../random.ts';
import { cellsIn, type Examiner, isRight, ranOut, type Trial } from './examiner.ts';
import { inputText, type Judge, NO_ROUTE, solveCase } from './judges.ts';
import { noise } from './mazes.ts';
import { MISTAKES, mistakesFor, wrongAnswer, type WrongMethod } from './mistakes.ts';
import { type Cases, trapCases, trapFor } from './small-cases.ts';

export interface Evidence {
  readonly method: WrongMethod;
  /** The different cases compared, and those on which the solution did as the method does. */
  readonly compared: number;
  readonly agreed: number;
  /** Those of the agreed on which both are wrong. */
  readonly agreedWrong: number;
}

const PROBE_ROUNDS = 60;
/** Probes that run out of time or memory. Each costs a second or more, and tells nothing. */
const MOST_WASTED_PROBES = 2;
/** If even the likeliest method differs this often, and on most cases, more probes will not help. */
const MOST_DISAGREED = 20;
const MOST_CELLS_COMPARED = 100;
const MOST_TRIALS_COMPARED = 400;
const LEAST_AGREED_WRONG = 5;
/** Of the cases on which either is wrong. It is below 1, since a solution may have a second, rarer fault. */
const LEAST_AGREEMENT = 0.9;

/** Code with its sides swapped is right on every square maze, and on many others by luck. */
const LEAST_SQUARES = 8;
const LEAST_WRONG_SHARE_OF_OBLONGS = 0.35;

function agrees(judge: Judge, { flaws }: WrongMethod, trial: Trial): boolean {
  const { testCase, outcome } = trial;
  const { width, height, walls } = testCase.maze;
  // What happens past the edge of a grid depends on the language, so any fault there is the same one.
  if (flaws.swapsSides && width !== height && !isRight(trial)) return true;
  const predicted = wrongAnswer(judge, flaws, testCase);
  if (outcome.kind === 'answer' && outcome.value === predicted) return true;
  if (predicted !== NO_ROUTE) return false;
  // Code that finds no route may give None, 0 or its infinity, or crashes.
  if (outcome.kind !== 'answer') return outcome.kind === 'crash';
  return (
    typeof outcome.value === 'string' || outcome.value === 0 || outcome.value > 2 * walls.length
  );
}

/** Where the method is right, the code may still be wrong by a second fault, such as giving infinity for -1. */
function isMistaken(judge: Judge, { flaws }: WrongMethod, trial: Trial): boolean {
  return (
    !isRight(trial) &&
    (flaws.swapsSides === true ||
      wrongAnswer(judge, flaws, trial.testCase) !== trial.testCase.expected)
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
    if (isMistaken(judge, this.method, trial)) this.agreedWrong++;
  }
}

/** It is judged by the shapes on which the solution fails, since its answers there vary so much. */
class SwapSuspect extends Suspect {
  private squares = 0;
  private failsSquare = false;

  override get agreement(): number {
    if (this.failsSquare || this.squares < LEAST_SQUARES) return 0;
    const isLikely =
      this.agreedWrong >= LEAST_WRONG_SHARE_OF_OBLONGS * (this.compared - this.squares);
    return isLikely ? LEAST_AGREEMENT : 0;
  }

  override compare(_: Judge, trial: Trial): void {
    const { width, height } = trial.testCase.maze;
    const isSquare = width === height;
    this.compared++;
    if (isSquare) this.squares++;
    if (isSquare === isRight(trial)) this.agreed++;
    if (!isRight(trial) && isSquare) this.failsSquare = true;
    else if (!isRight(trial)) this.agreedWrong++;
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
    .map((method) => (method.flaws.swapsSides ? new SwapSuspect(method) : new Suspect(method)));
  if (suspects.length === 0) return null;

  const seen = new Set<string>();
  const compare = (trial: Trial): void => {
    if (cellsIn(trial) > MOST_CELLS_COMPARED || ranOut(trial)) return;
    if (seen.size === seen.add(inputText(judge, trial.testCase)).size) return;
    for (const suspect of suspects) suspect.compare(judge, trial);
  };
  const likeliest = (): Suspect =>
    suspects.reduce((best, other) => (other.agreement > best.agreement ? other : best));

  for (const trial of examiner.trials.slice(-MOST_TRIALS_COMPARED)) {
    compare(trial);
    await examiner.pause();
  }
  let wasted = 0;
  for (const probe of probes(judge, random, () => likeliest().method)) {
    const { compared, agreed } = likeliest();
    if (
      !hasTime() ||
      wasted === MOST_WASTED_PROBES ||
      (compared - agreed > MOST_DISAGREED && 2 * agreed < compared)
    )
      break;
    const trial = probe && (await examiner.run(probe));
    if (trial && ranOut(trial)) wasted++;
    else if (trial) compare(trial);
  }
  const { method, compared, agreed, agreedWrong, agreement } = likeliest();
  if (agreedWrong < LEAST_AGREED_WRONG || agreement < LEAST_AGREEMENT) return null;
  return { method, compared, agreed, agreedWrong };
}

/** In turn: a trap for the likeliest method, a trap for some other one, and now and then a square maze. */
function* probes(judge: Judge, random: Random, likeliest: () => WrongMethod): Cases {
  const otherTraps = trapCases(judge, random);
  for (let round = 0; round < PROBE_ROUNDS; round++) {
    yield trapFor(judge, likeliest().flaws, random);
    yield otherTraps.next().value ?? null;
    if (round % 2 === 0) yield solveCase(judge, { maze: noise(6, 6, 0.35, random), breaks: 1 });
  }
}

export function explains(judge: Judge, { method }: Evidence, trial: Trial): boolean {
  return agrees(judge, method, trial) && isMistaken(judge, method, trial);
}
