import type { Kind } from '../model/kind.ts';
import type { Rules } from '../model/puzzle.ts';
import type { Steps } from '../steps.ts';
import type { SearchContext } from './search-context.ts';

/**
 * The share of a strategy that goes before all others, and whose work does not count toward later
 * turns.
 */
export const FIRST = Infinity;

/** One way to find better mazes or tighter bounds. It reports both through its context. */
export interface Strategy<Context extends SearchContext> {
  /** Whether its argument holds for this kind of puzzle. Without this, it holds wherever its context does. */
  supports?(kind: Kind, rules: Rules): boolean;
  /**
   * How much work it should get, in proportion to the others. It is asked before every step, with
   * the work that it has had. A share of 0 says that it is not worth running on this board.
   */
  share(context: Context, work: number): number;
  run(context: Context): Steps;
}

/** Strategies that run side by side. Those in an inner list run one after another. */
export type Portfolio<Context extends SearchContext> = readonly (
  Strategy<Context> | readonly Strategy<Context>[]
)[];

/** One entry of a portfolio as it runs. */
class StrategyQueue<Context extends SearchContext> {
  /** The work given to this strategy so far. Each step is divided by the strategy's share at that time. */
  weightedWork = 0;
  private readonly context: Context;
  private readonly waiting: Strategy<Context>[];
  private steps: Steps | null = null;
  private work = 0;

  constructor(context: Context, strategies: readonly Strategy<Context>[]) {
    this.context = context;
    this.waiting = strategies.filter(
      (strategy) => strategy.supports?.(context.kind, context.rules) ?? true,
    );
  }

  /** The share of the strategy whose turn it is, or 0 once none is left. */
  share(): number {
    while (this.waiting.length > 0) {
      const share = this.waiting[0].share(this.context, this.work);
      if (share > 0) return share;
      this.moveOn();
    }
    return 0;
  }

  /** Takes one step, and returns its work. */
  step(share: number): number {
    const step = (this.steps ??= this.waiting[0].run(this.context)).next();
    if (step.done) {
      this.moveOn();
      return 0;
    }
    this.work += step.value;
    this.weightedWork += step.value / share;
    return step.value;
  }

  private moveOn(): void {
    this.waiting.shift();
    [this.steps, this.work] = [null, 0];
  }
}

/**
 * Runs the strategies that support the puzzle. Each step goes to the one that is furthest behind
 * its share.
 */
export function* runPortfolio<Context extends SearchContext>(
  context: Context,
  portfolio: Portfolio<Context>,
): Steps {
  const queues = portfolio.map(
    (entry) => new StrategyQueue(context, 'run' in entry ? [entry] : entry),
  );
  for (;;) {
    let [next, nextShare]: [StrategyQueue<Context> | null, number] = [null, 0];
    for (let at = 0; at < queues.length && nextShare !== FIRST; at++) {
      const share = queues[at].share();
      if (
        share === FIRST ||
        (share > 0 && (!next || queues[at].weightedWork < next.weightedWork))
      ) {
        next = queues[at];
        nextShare = share;
      }
    }
    if (!next) return;
    yield next.step(nextShare);
  }
}
