import { type Box, overlapOf } from '../../../model/geometry.ts';
import { evaluatorFor } from '../../../route/evaluator.ts';
import { UNREACHED } from '../../../route/kernels/fields/distance-field.ts';
import { FieldEvaluator } from '../../../route/kernels/fields/field-evaluator.ts';
import { isWithin } from '../../../route/padded-grid.ts';
import type { Steps } from '../../../steps.ts';
import {
  type Candidate,
  Placement,
  type PlacementSearch,
  WORK_PER_STEP,
} from '../placement-search.ts';
import { NO_SITE, RemovalPrices } from './removal-prices.ts';

// These are judgements, tuned on half of the Pathery maps. `npm run bench -- levels` shows a change.
/** Temperatures are shares of what one tower is worth, which is the best length over its towers. */
const HOTTEST = 0.28;
const COLDEST = 0.05;
const LEAST_TOWER_WORTH = 2;
const STAGES = 8;
/** The shares of the moves that nudge a tower, that lift one, and that shift a fence. The rest add one first. */
const NUDGE_SHARE = 0.3;
const LIFT_SHARE = 0.1;
const SHIFT_SHARE = 0.05;
const MOST_TOWERS_SHIFTED = 8;
const TRIES_PER_LIFT = 2;
/** This share of the moves is measured to the last leg. The others give up once they are so many towers' worth behind. */
const THOROUGH_SHARE = 0.2;
const LOSS_FOR_GIVING_UP = 1;
/** Prices overlook a teleport that a removal would spring, so this share of the thorough moves does without them. */
const UNPRICED_SHARE = 0.4;
/** Where a new tower gains as much as any swap, it is kept without one this often. */
const KEEP_ALL_SHARE = 0.5;
/** On a weighted level, a try is measured even if it looks this many moves too short. */
const WEIGHTED_SLACK = 2;
/** Work between offers, for each cell of the board. An offer costs about 1 for each cell and leg. */
const WORK_BETWEEN_OFFERS = 50;
/** Estimates of the time that each takes, in units of work. */
const LOOKUPS_PER_WORK = 12;
const WORK_PER_MOVE = 1;

/** Simulated annealing over where the towers stand, on any level. */
export class SwapAnnealer {
  /** The best that it has had since `restartFrom`. */
  peak: Candidate = { cells: 0, sites: [] };
  private readonly search: PlacementSearch;
  private readonly placement: Placement;
  /**
   * Prices come from these, so against a walker who breaks walls or squeezes between them there are none.
   * They count moves. On a weighted level they therefore only screen the tries, and the placement's own evaluator judges them.
   */
  private readonly fields: FieldEvaluator | null;
  private readonly prices: RemovalPrices;
  private readonly slack: number;

  private window: Box | null = null;

  // These describe the towers as last accepted.
  private cells = 0;
  /** The score over the one that the fields give. */
  private scale = 1;
  private readonly legs: Int32Array;
  private readonly route: Int32Array;
  private routeLength = 0;

  // These describe the move being tried.
  private temperature = 0;
  /** The least score that it may have. */
  private threshold = 0;
  private mostLoss = 0;
  private readonly shortcut: Int32Array;

  constructor(search: PlacementSearch) {
    const { offsets, budget, isSite, puzzle, kind, rules, unweighted } = search;
    this.search = search;
    this.fields = rules.against === 0 && unweighted ? new FieldEvaluator(unweighted) : null;
    this.placement =
      this.fields && !kind.isWeighted
        ? new Placement(search, this.fields)
        : new Placement(search, evaluatorFor(puzzle), this.fields);
    this.slack = kind.isWeighted ? WEIGHTED_SLACK : 0;
    this.prices = new RemovalPrices(offsets, budget + 1);
    this.legs = new Int32Array(this.fields?.legs.length ?? 0);
    this.route = new Int32Array(isSite.length);
    this.shortcut = new Int32Array(isSite.length);
  }

  /** False if these towers leave no route. It must be true before `cool`. */
  restartFrom(sites: readonly number[]): boolean {
    this.placement.replaceBy(sites);
    this.peak = { cells: 0, sites: [] };
    this.threshold = this.scale = 1;
    this.mostLoss = UNREACHED;
    return this.tryToAccept();
  }

  /** One run from hot to cold. Towers are put and moved only within `window`, but any may be taken down. */
  *cool(allMoves: number, heat = 1, window: Box | null = null): Steps {
    const { search, placement, fields, prices } = this;
    const moves = allMoves / STAGES;
    const hottest = heat * HOTTEST;
    this.window = window;
    let sinceOffer = 0;
    for (let stage = 0; stage < STAGES; stage++) {
      const towers = Math.max(search.incumbent.added, search.expectedTowers);
      const worth = Math.max(LEAST_TOWER_WORTH, search.bestScore / towers);
      this.temperature = worth * hottest * (COLDEST / hottest) ** (stage / (STAGES - 1));
      search.activity = { task: 'anneal', box: window && overlapOf(window, search.grid) };
      for (let done = 0; done < moves;) {
        let work = 0;
        for (; work < WORK_PER_STEP && done < moves; done++) {
          this.move(worth);
          work +=
            WORK_PER_MOVE +
            placement.evaluator.takeWork() +
            (fields?.takeWork() ?? 0) +
            prices.lookups / LOOKUPS_PER_WORK;
          prices.lookups = 0;
        }
        const { cells, sites } = this.peak;
        sinceOffer += work;
        const isOfferDue = done >= moves || sinceOffer > WORK_BETWEEN_OFFERS * search.isSite.length;
        if (isOfferDue && search.isRecord(cells, sites.length)) {
          search.offerSites(sites);
          sinceOffer = 0;
        }
        yield work;
      }
    }
  }

  private move(worth: number): void {
    const { random } = this.search;
    // This is the Metropolis rule, with the lowest acceptable score drawn before measuring.
    const allowedLoss = Math.floor(-this.temperature * Math.log(1 - random.fraction()));
    this.threshold = Math.max(1, this.cells - allowedLoss);
    const isThorough = random.fraction() < THOROUGH_SHARE;
    this.mostLoss = isThorough
      ? UNREACHED
      : Math.ceil((allowedLoss + LOSS_FOR_GIVING_UP * worth) / this.scale);
    const kind = this.placement.sites.length === 0 ? 1 : random.fraction();
    if (kind < NUDGE_SHARE) this.nudge();
    else if (kind < NUDGE_SHARE + LIFT_SHARE) this.lift();
    else if (kind < NUDGE_SHARE + LIFT_SHARE + SHIFT_SHARE) this.shiftFence();
    else this.addAndRemove(isThorough);
  }

  /** Moves a tower by one cell, diagonals included. */
  private nudge(): void {
    const { placement } = this;
    const { random, grid } = this.search;
    const old = this.pickFrom(placement.sites, placement.sites.length);
    const site = old + random.below(3) - 1 + (random.below(3) - 1) * grid.stride;
    if (site === old || !this.search.isSite[site]) return;
    if (this.search.offsets.length === 1 && !placement.fits(site)) return;
    placement.remove(old);
    if (!this.tryAt(site)) placement.add(old);
  }

  /** Moves a stretch of fence by one cell. Moved one at a time, its towers would leave a gap on the way. */
  private shiftFence(): void {
    const { placement } = this;
    const { random, grid } = this.search;
    const shift = random.below(3) - 1 + (random.below(3) - 1) * grid.stride;
    if (shift === 0) return;
    const first = this.pickFrom(placement.sites, placement.sites.length);
    const fence = placement.removeFence(first, 2 + random.below(MOST_TOWERS_SHIFTED - 1));
    // A tower that is pushed into the rim or into another is not needed there.
    const moved = fence.map((site) => site + shift).filter((site) => placement.fits(site));
    for (const site of moved) placement.add(site);
    if (moved.length > 0 && this.tryToAccept()) return;
    for (const site of moved) placement.remove(site);
    for (const site of fence) placement.add(site);
  }

  /** Takes a tower down, and tries it on the route that this opens. */
  private lift(): void {
    const { placement, shortcut } = this;
    const { random, offsets } = this.search;
    const old = this.pickFrom(placement.sites, placement.sites.length);
    placement.remove(old);
    const count = placement.evaluator.traceRoute(shortcut);
    for (let tries = 0; tries < TRIES_PER_LIFT && count > 0; tries++) {
      const site = this.pickFrom(shortcut, count) - random.pick(offsets);
      if (site !== old && this.tryAt(site)) return;
    }
    placement.add(old);
  }

  /** Puts a tower on the route, even past the budget or across the only way, and then takes down one that is little missed. */
  private addAndRemove(isThorough: boolean): void {
    const { placement } = this;
    const { random, offsets } = this.search;
    const site = this.pickFrom(this.route, this.routeLength) - random.pick(offsets);
    if (!placement.fits(site)) return;
    placement.add(site);
    const removal = this.chooseRemoval(isThorough);
    if (removal === null) return placement.remove(site);
    if (removal !== NO_SITE) placement.remove(removal);
    this.mostLoss = UNREACHED;
    if (this.tryToAccept()) return;
    placement.remove(site);
    if (removal !== NO_SITE) placement.add(removal);
  }

  /** One of the towers before the newest, or `NO_SITE` to keep them all. Null if no choice looks good enough. */
  private chooseRemoval(isThorough: boolean): number | null {
    const { fields, prices } = this;
    const { random, budget } = this.search;
    const { sites } = this.placement;
    const older = sites.length - 1;
    const mayKeepAll = sites.length <= budget;
    const mayBeSurprised = isThorough && fields?.hasTeleports;
    if (!fields || (mayBeSurprised && random.fraction() < UNPRICED_SHARE)) {
      const keepsAll = mayKeepAll && (older === 0 || random.fraction() < KEEP_ALL_SHARE);
      return keepsAll ? NO_SITE : sites[random.below(older)];
    }
    if (mayBeSurprised && fields.score() > 0) prices.follow(fields);
    for (let at = 0; at < older; at++) prices.sites[at] = sites[at];
    prices.sites[older] = NO_SITE;
    prices.count = older + Number(mayKeepAll);
    prices.price(this.legs, this.mostLoss);
    return this.drawByGain();
  }

  /** The Gumbel-max trick: with this noise on each gain, the largest is a draw by their Boltzmann weights. */
  private drawByGain(): number | null {
    const { sites, gains, count } = this.prices;
    const { random } = this.search;
    const leastGain = (this.threshold - this.cells) / this.scale - this.slack;
    let chosen = -1;
    let highest = -Infinity;
    for (let at = 0; at < count; at++) {
      if (gains[at] < leastGain) continue;
      const noisy =
        this.scale * gains[at] - this.temperature * Math.log(-Math.log(random.fraction()));
      if (noisy <= highest) continue;
      chosen = at;
      highest = noisy;
    }
    if (chosen < 0) return null;
    const isKeepingAsGood = sites[count - 1] === NO_SITE && gains[count - 1] >= gains[chosen];
    return isKeepingAsGood && random.fraction() < KEEP_ALL_SHARE ? NO_SITE : sites[chosen];
  }

  /** One of the first `count` indices, and within the window unless that holds hardly any of them. */
  private pickFrom(indices: ArrayLike<number>, count: number): number {
    const { window } = this;
    const { random, grid } = this.search;
    for (let tries = 0; ; tries++) {
      const index = indices[random.below(count)];
      if (!window || tries === count || isWithin(grid, window, index)) return index;
    }
  }

  private tryAt(site: number): boolean {
    const { placement } = this;
    if (!placement.fits(site)) return false;
    placement.add(site);
    if (this.tryToAccept()) return true;
    placement.remove(site);
    return false;
  }

  private tryToAccept(): boolean {
    const { placement, fields, peak } = this;
    const { evaluator, sites } = placement;
    const screened = fields
      ? fields.scoreUnlessBehind(this.legs, this.mostLoss)
      : placement.score();
    if (screened === 0 || (screened + this.slack) * this.scale < this.threshold) return false;
    const cells = fields && fields !== evaluator ? placement.score() : screened;
    if (cells < this.threshold) return false;
    this.cells = cells;
    this.scale = cells / screened;
    this.routeLength = evaluator.traceRoute(this.route);
    if (fields) {
      this.legs.set(fields.legs);
      this.prices.follow(fields);
    }
    if ((cells - peak.cells || peak.sites.length - sites.length) > 0)
      this.peak = { cells, sites: sites.slice() };
    return true;
  }
}
