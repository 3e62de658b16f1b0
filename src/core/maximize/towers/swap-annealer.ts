import { chooseKernel } from '../../route/evaluator.ts';
import { FieldEvaluator } from '../../route/kernels/field-evaluator.ts';
import { type Steps } from '../../steps.ts';
import { RemovalPrices } from './removal-prices.ts';
import { TowerLayout } from './tower-layout.ts';
import { type TowerSearch, WORK_PER_STEP } from './tower-search.ts';

const PRICES_PER_WORK = 12;
const WORK_PER_ATTEMPT = 1;
const BLIND_SHARE = 0.2;
const OFF_ROUTE = 0.05;
const NEGLIGIBLE = 8;

/** Simulated annealing whose move puts a tower on the route, and takes down whichever is missed least. */
export class SwapAnnealer {
  readonly layout: TowerLayout;
  cells = 0;
  attempts = 0;
  /** The best that it has had since `restartFrom`. */
  peak: { cells: number; sites: readonly number[] } = { cells: 0, sites: [] };
  private readonly search: TowerSearch;
  private readonly fields: FieldEvaluator | null;
  private readonly prices: RemovalPrices;
  private readonly weights: Float64Array;
  private readonly route: Int32Array;
  private routeLength = 0;
  private laneCount = 0;
  private work = 0;

  constructor(search: TowerSearch) {
    const { puzzle, rules, offsets, budget } = search;
    this.search = search;
    this.fields = rules.against === 0 ? new FieldEvaluator(puzzle) : null;
    this.layout = new TowerLayout(search, this.fields ?? chooseKernel(puzzle, rules.against)());
    this.prices = new RemovalPrices(offsets, budget + 1);
    this.weights = new Float64Array(budget + 2);
    this.route = new Int32Array(search.isSite.length);
    this.laneCount = search.incumbent.route.lanes.length;
    this.restartFrom([]);
  }

  /** False if these towers leave no route. */
  restartFrom(sites: readonly number[]): boolean {
    this.layout.replaceBy(sites);
    this.peak = { cells: 0, sites: [] };
    const cells = this.score();
    if (cells > 0) this.accept(cells);
    return cells > 0;
  }

  /** The temperature is in cells of length. */
  *run(work: number, temperature: number): Steps {
    const { search, layout } = this;
    for (let done = 0; done < work;) {
      let step = 0;
      while (step < Math.min(work, WORK_PER_STEP)) {
        this.attempt(temperature);
        step += layout.evaluator.takeWork() + this.work + WORK_PER_ATTEMPT;
        this.work = 0;
      }
      done += step;
      const { cells, sites } = this.peak;
      if (search.isRecord(cells, sites.length)) search.offerSites(sites);
      yield step;
    }
  }

  private attempt(temperature: number): void {
    const { layout, search } = this;
    const { random } = search;
    const site =
      random.fraction() < OFF_ROUTE
        ? random.pick(search.sites)
        : this.route[random.below(this.routeLength)] - random.pick(search.offsets);
    if (!search.isSite[site]) return;
    // This is the Metropolis rule, with the lowest acceptable score drawn before measuring.
    const threshold = this.cells + temperature * Math.log(1 - random.fraction());
    const before = layout.sites.length;
    let removed = -1;
    if (layout.fits(site)) {
      layout.add(site);
      const position = this.chooseRemoval(temperature, threshold);
      if (position < 0) return layout.remove(site);
      if (position < before) removed = layout.removeAt(position);
    } else {
      // A large tower may slide over the one that is in its way.
      const position =
        search.offsets.length === 1
          ? -1
          : layout.sites.findIndex((other) => search.overlap(site, other));
      if (position < 0) return;
      removed = layout.removeAt(position);
      if (!layout.fits(site)) return layout.add(removed);
      layout.add(site);
    }
    const cells = this.score();
    if (cells > 0 && cells >= threshold) return this.accept(cells);
    layout.remove(site);
    if (removed >= 0) layout.add(removed);
  }

  private chooseRemoval(temperature: number, threshold: number): number {
    const { fields, prices, weights } = this;
    const { random, budget } = this.search;
    const { sites } = this.layout;
    const newest = sites.length - 1;
    const mayKeepAll = sites.length <= budget;
    this.attempts++;
    if (!fields || (fields.hasTeleports && random.fraction() < BLIND_SHARE))
      return mayKeepAll && random.below(2) === 0 ? newest : random.below(newest);

    if (fields.hasTeleports && fields.score() > 0) prices.follow(fields);
    this.work += prices.price(sites) / PRICES_PER_WORK;
    const { moves } = prices;
    moves[newest] = mayKeepAll ? moves[newest + 1] : -1;
    let most = -1;
    for (let at = 0; at <= newest; at++) if (moves[at] > most) most = moves[at];
    const least = Math.max(0, threshold - this.laneCount);
    if (most < least) return -1;
    if (mayKeepAll && moves[newest] >= most && random.fraction() < 0.5) return newest;
    let total = 0;
    for (let at = 0; at <= newest; at++) {
      if (moves[at] >= least && most - moves[at] < NEGLIGIBLE * temperature)
        total += Math.exp((moves[at] - most) / temperature);
      weights[at] = total;
    }
    const drawn = random.fraction() * total;
    let position = 0;
    while (weights[position] <= drawn) position++;
    return position;
  }

  private score(): number {
    const { evaluator } = this.layout;
    return this.fields || evaluator.unbrokenScore() > 0 ? evaluator.score() : 0;
  }

  private accept(cells: number): void {
    const { layout, fields, peak } = this;
    this.cells = cells;
    this.routeLength = layout.evaluator.traceRoute(this.route);
    if (fields) this.prices.follow(fields);
    if ((cells - peak.cells || peak.sites.length - layout.sites.length) > 0)
      this.peak = { cells, sites: layout.sites.slice() };
  }
}
