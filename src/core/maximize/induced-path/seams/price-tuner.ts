import { clamp } from '../../../arrays.ts';
import { type PaddedGrid } from '../../../route/padded-grid.ts';
import { type Steps } from '../../../steps.ts';
import { type Prices, worthOf } from './priced-strips.ts';
import { BLOCKED, LABELS, type Layer, PLUG, WALL } from './strip-diagram.ts';

// These are judgements, and the painted boards in `npm run bench -- maximize` show a change.
/** In cells. A lower one leads nearer to the best prices, but in more passes. */
const TEMPERATURE = 0.05;
/** A label that one side cannot take would drive its price to infinity. This is in cells. */
const HIGHEST_PRICE = 4;
/** For the same reason, a price moves at most this far in a pass. */
const LONGEST_MOVE = 0.3;
/** It stands in for a weight of 0, whose logarithm is not finite. */
const LEAST_WEIGHT = 1e-300;
/** These estimate the work of a pass. A step of it takes a millisecond or two. */
const WORK_PER_LAYER = 3;
const ARCS_PER_WORK = 20;
const WORK_PER_STEP = 10_000;

/** A layer, and where the weights of the states before and after it start. */
interface Stage {
  readonly layer: Layer;
  readonly before: number;
  readonly after: number;
}

/**
 * Lowers the strips' bound by block coordinate descent on a smoothed dual. It only chooses prices,
 * so nothing here can make the bound false.
 *
 * A marking weighs exp(worth / temperature). A pass visits the cells line by line through all the
 * strips at once, so the two cells of a seam's edge come together. There it sets the prices at
 * which both strips give the edge the same odds. A state behind the pass holds the weight of the
 * ways to it from that side, and a state ahead still holds that from the other side.
 */
export class PriceTuner {
  private readonly prices: Prices;
  private readonly stages: Stage[] = [];
  private readonly weights: Float64Array;
  private isForward = true;
  private passes = 0;
  private readonly firstOdds = new Float64Array(LABELS);
  private readonly secondOdds = new Float64Array(LABELS);

  constructor(grid: PaddedGrid, diagrams: readonly Layer[][], along: number, prices: Prices) {
    this.prices = prices;
    const ends: number[] = [];
    let size = 0;
    for (const layers of diagrams) {
      ends.push(size);
      for (const layer of layers) {
        this.stages.push({ layer, before: size, after: (size += layer.statesBefore) });
      }
      ends.push(size++);
    }
    this.weights = new Float64Array(size);
    for (const end of ends) this.weights[end] = 1;
    const lineOf = ({ layer }: Stage): number => (along === 1 ? layer.index % grid.stride : 0);
    this.stages.sort((a, b) => lineOf(a) - lineOf(b) || a.layer.index - b.layer.index);
  }

  /** One pass over the board, the other way from the last. The first only sets the weights up. */
  *pass(): Steps {
    const { stages, isForward } = this;
    let work = 0;
    for (let done = 0; done < stages.length; done++) {
      const at = isForward ? done : stages.length - 1 - done;
      const { layer } = stages[at];
      if (this.passes > 0 && layer.facing !== -1 && layer.facing > layer.index === isForward) {
        const first = isForward ? at : at - 1;
        this.balance(stages[first], stages[first + 1]);
      }
      this.advance(stages[at]);
      work += WORK_PER_LAYER + layer.arcs.length / ARCS_PER_WORK;
      if (work < WORK_PER_STEP) continue;
      yield work;
      work = 0;
    }
    this.isForward = !isForward;
    this.passes++;
    yield work;
  }

  /** Carries the weights across a layer, and scales them to keep them in range. */
  private advance({ layer, before, after }: Stage): void {
    const { weights, isForward } = this;
    const { arcs, starts } = layer;
    const source = isForward ? before : after;
    const target = isForward ? after : before;
    const sourceEnd = source + (isForward ? layer.statesBefore : layer.statesAfter);
    const sourceShift = isForward ? 0 : 16;
    const targetShift = 16 - sourceShift;
    let sum = LEAST_WEIGHT;
    for (let state = source; state < sourceEnd; state++) sum += weights[state];
    weights.fill(0, target, target + (isForward ? layer.statesAfter : layer.statesBefore));
    for (let label = WALL; label < LABELS; label++) {
      const end = starts[label + 1];
      if (starts[label] === end) continue;
      const factor = Math.exp(worthOf(layer, label, this.prices) / TEMPERATURE) / sum;
      for (let at = starts[label]; at < end; at++) {
        const arc = arcs[at];
        weights[target + ((arc >>> targetShift) & 0xffff)] +=
          factor * weights[source + ((arc >>> sourceShift) & 0xffff)];
      }
    }
  }

  /** The weight of all the strip's markings that give the cell each label, but for its own worth. */
  private weigh({ layer, before, after }: Stage, odds: Float64Array): void {
    const { weights } = this;
    const { arcs, starts } = layer;
    for (let label = WALL; label < LABELS; label++) {
      let sum = LEAST_WEIGHT;
      for (let at = starts[label], end = starts[label + 1]; at < end; at++) {
        sum += weights[before + (arcs[at] & 0xffff)] * weights[after + (arcs[at] >>> 16)];
      }
      odds[label] = sum;
    }
  }

  private balance(firstStage: Stage, secondStage: Stage): void {
    const { firstOdds: first, secondOdds: second } = this;
    const { room, crossing } = this.prices;
    const { index } = firstStage.layer;
    this.weigh(firstStage, first);
    this.weigh(secondStage, second);
    for (let label = WALL; label < LABELS; label++) {
      const own = label === WALL ? 0 : 1;
      first[label] = TEMPERATURE * Math.log(first[label]) + own;
      second[label] = TEMPERATURE * Math.log(second[label]) + own;
    }
    // Both prices are where the derivative of the two strips' smoothed maxima is 0.
    const bestRoom = Math.max(
      0,
      (first[BLOCKED] - first[WALL] + second[BLOCKED] - second[WALL]) / 2,
    );
    const firstApart = softMax(first[WALL], first[BLOCKED] - bestRoom);
    const secondApart = softMax(second[WALL] + bestRoom, second[BLOCKED]);
    const bestCrossing = (second[PLUG] - secondApart - first[PLUG] + firstApart) / 2;
    room[index] = clamp(toward(room[index], bestRoom), 0, HIGHEST_PRICE);
    crossing[index] = clamp(toward(crossing[index], bestCrossing), -HIGHEST_PRICE, HIGHEST_PRICE);
  }
}

function softMax(a: number, b: number): number {
  return Math.max(a, b) + TEMPERATURE * Math.log1p(Math.exp(-Math.abs(a - b) / TEMPERATURE));
}

function toward(price: number, best: number): number {
  return clamp(best, price - LONGEST_MOVE, price + LONGEST_MOVE);
}
