import { lesser } from '../../arrays.ts';
import { type DistanceField, movesInto, UNREACHED } from '../../route/kernels/distance-field.ts';
import { type FieldEvaluator, nearest, type Plan } from '../../route/kernels/field-evaluator.ts';

/** The moves of a leg with no way through. Many of them still add up to a small integer. */
const CUT = 1 << 22;

/**
 * Foresees the score without each tower in turn, from one set of distance fields.
 *
 * With a tower gone, a leg is as long as it was, or goes through that tower's cells: the moves from
 * its beginning to there, and from there to its target. That is exact unless a target has several
 * tiles or a teleport is newly hit, so it only chooses which move the evaluator is asked about.
 */
export class RemovalPrices {
  /** By position among the sites, the moves without that tower. The entry after the last is for keeping all. */
  readonly moves: Int32Array;
  private readonly offsets: Int32Array;
  private plans: Plan[] = [];
  private planCount = 0;
  /** Each is by position too, and is scratch space for one plan. */
  private readonly leg: Int32Array;
  private readonly direct: Int32Array;
  private readonly toTrap: Int32Array;
  private readonly fromTrap: Int32Array;

  constructor(offsets: Int32Array, mostTowers: number) {
    this.offsets = offsets;
    [this.moves, this.leg, this.direct, this.toTrap, this.fromTrap] = Array.from(
      { length: 5 },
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

  /** Fills `moves`, with less than 0 where there would be no route. Returns how many lengths it looked up. */
  price(sites: readonly number[]): number {
    const { moves, leg, direct, toTrap, fromTrap } = this;
    const count = sites.length + 1;
    moves.fill(0, 0, count);
    // A leg's plans are taken last to first, since one that is trapped goes on with the next.
    for (let at = this.planCount - 1; at >= 0; at--) {
      const { from, target, trap } = this.plans[at];
      if (trap) {
        this.measure(from, target, sites, direct);
        this.measure(from, trap, sites, toTrap);
        this.measure(trap, target, sites, fromTrap);
        for (let each = 0; each < count; each++) {
          const isOnTheWay = toTrap[each] + fromTrap[each] === direct[each];
          leg[each] = isOnTheWay ? toTrap[each] + leg[each] : direct[each];
        }
      } else {
        this.measure(from, target, sites, leg);
      }
      if (at > 0 && this.plans[at - 1].trap) continue;
      for (let each = 0; each < count; each++) moves[each] += leg[each];
    }
    for (let each = 0; each < count; each++) if (moves[each] >= CUT) moves[each] = -1;
    return count * this.planCount;
  }

  private measure(
    from: DistanceField,
    to: DistanceField,
    sites: readonly number[],
    into: Int32Array,
  ): void {
    const { neighbours } = from;
    const behind = from.complete();
    const ahead = to.complete();
    const now = lesser(behind[nearest(to.sources, behind)], CUT);
    into[sites.length] = now;
    if (this.offsets.length === 1) {
      for (let at = 0; at < sites.length; at++) {
        const through =
          movesInto(behind, neighbours, sites[at]) + movesInto(ahead, neighbours, sites[at]);
        into[at] = lesser(now, through);
      }
    } else {
      for (let at = 0; at < sites.length; at++)
        into[at] = lesser(now, this.throughSquare(behind, ahead, neighbours, sites[at]));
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
