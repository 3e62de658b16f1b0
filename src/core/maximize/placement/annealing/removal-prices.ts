import { lesser } from '../../../arrays.ts';
import {
  type DistanceField,
  movesInto,
  NO_NODE,
  UNREACHED,
} from '../../../route/kernels/fields/distance-field.ts';
import {
  type FieldEvaluator,
  nearest,
  type Plan,
} from '../../../route/kernels/fields/field-evaluator.ts';

/** In place of a tower. It has no neighbours, so no leg is shorter without it. */
export const NO_SITE = NO_NODE;

/**
 * Foresees the score without each tower in turn, from one set of distance fields.
 *
 * With a tower gone, a leg is as long as it was, or goes through that tower's cells: the moves from
 * its beginning to there, and from there to its target. That is exact unless a target has several
 * tiles or a teleport is newly hit, so it only chooses which move the evaluator is asked about.
 */
export class RemovalPrices {
  /** The towers still worth a thought, up to `count`. `NO_SITE` among them stands for keeping all. */
  readonly sites: Int32Array;
  /** For each of those, the moves that the route would gain without it. */
  readonly gains: Int32Array;
  count = 0;
  /** The lengths that were looked up, for the caller to count as work and to reset. */
  lookups = 0;
  private readonly offsets: Int32Array;
  private readonly plans: Plan[] = [];
  private planCount = 0;
  /** These run parallel to `sites`, and are scratch space for one leg. */
  private readonly leg: Int32Array;
  private readonly direct: Int32Array;
  private readonly toTrap: Int32Array;
  private readonly fromTrap: Int32Array;

  constructor(offsets: Int32Array, mostTowers: number) {
    this.offsets = offsets;
    [this.sites, this.gains, this.leg, this.direct, this.toTrap, this.fromTrap] = Array.from(
      { length: 6 },
      () => new Int32Array(mostTowers + 1),
    );
  }

  /** Takes the walker to make the plans that it made in the evaluator's last score. */
  follow({ plans, planCount }: FieldEvaluator): void {
    this.planCount = planCount;
    for (let at = 0; at < planCount; at++) {
      const { from, target, trap } = plans[at];
      const plan = (this.plans[at] ??= { from, target, trap });
      plan.from = from;
      plan.target = target;
      plan.trap = trap;
    }
  }

  /**
   * Prices the first `count` of `sites` against legs of the `usual` lengths. A tower is dropped as
   * soon as a leg is cut without it, or the legs so far have lost more than `mostLoss` moves.
   */
  price(usual: Int32Array, mostLoss: number): void {
    const { plans, sites, gains, leg, direct, toTrap, fromTrap } = this;
    gains.fill(0, 0, this.count);
    // A leg's plans are taken last to first, since one that is trapped goes on with the next.
    for (let at = this.planCount - 1, legAt = usual.length - 1; at >= 0 && this.count > 0; at--) {
      const { from, target, trap } = plans[at];
      const { count } = this;
      if (trap) {
        this.measure(from, target, direct);
        this.measure(from, trap, toTrap);
        this.measure(trap, target, fromTrap);
        for (let each = 0; each < count; each++) {
          const isOnTheWay = toTrap[each] + fromTrap[each] === direct[each];
          leg[each] = isOnTheWay ? toTrap[each] + leg[each] : direct[each];
        }
      } else {
        this.measure(from, target, leg);
      }
      if (at > 0 && plans[at - 1].trap) continue;
      const moves = usual[legAt--];
      let kept = 0;
      for (let each = 0; each < count; each++) {
        const gain = gains[each] + leg[each] - moves;
        sites[kept] = sites[each];
        gains[kept] = gain;
        if (leg[each] < UNREACHED && gain >= -mostLoss) kept++;
      }
      this.count = kept;
    }
  }

  private measure(from: DistanceField, to: DistanceField, into: Int32Array): void {
    const { sites, count } = this;
    const { neighbours } = from;
    const behind = from.complete();
    const ahead = to.complete();
    const now = behind[nearest(to.sources, behind)];
    this.lookups += count * this.offsets.length;
    if (this.offsets.length === 1) {
      for (let at = 0; at < count; at++) {
        const through =
          movesInto(behind, neighbours, sites[at]) + movesInto(ahead, neighbours, sites[at]);
        into[at] = lesser(now, through);
      }
    } else {
      for (let at = 0; at < count; at++)
        into[at] =
          sites[at] === NO_SITE
            ? now
            : lesser(now, this.throughSquare(behind, ahead, neighbours, sites[at]));
    }
  }

  /** The walker enters by one of a square's four cells, and leaves by one. */
  private throughSquare(
    behind: Int32Array,
    ahead: Int32Array,
    neighbours: Int32Array,
    site: number,
  ): number {
    const { offsets } = this;
    let least = UNREACHED;
    for (let entry = 0; entry < 4; entry++) {
      const moves = movesInto(behind, neighbours, site + offsets[entry]);
      for (let exit = 0; exit < 4 && moves < least; exit++) {
        // The two bits of a cell's number are its row and its column.
        const inside = ((entry ^ exit) & 1) + ((entry ^ exit) >> 1);
        least = lesser(least, moves + inside + movesInto(ahead, neighbours, site + offsets[exit]));
      }
    }
    return least;
  }
}
