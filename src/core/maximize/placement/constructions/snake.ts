import { maySqueeze } from '../../../model/level.ts';
import { cornersOf } from '../../../route/padded-grid.ts';
import type { Steps } from '../../../steps.ts';
import { type PlacementSearch, WORK_PER_STEP } from '../placement-search.ts';

// These are judgements, and `npm run bench -- floors` shows a change.
/** With fewer, the head cannot see round the tip of its own fence. */
const CELLS_LOOKED_AT = 60;
const STEPS_TAKEN_BACK = 100;
/** An estimate of the steps that are taken in the time of one unit of work. */
const STEPS_PER_WORK = 0.5;

// What an index is to the snake.
const FREE = 0;
const ROCK = 1;
const TOWER = 2;
/** It is on the snake's side of the towers. */
const INSIDE = 3;
/** It must stay open, and on the other side. */
const TARGET = 4;

// In place of the head's next index.
const STUCK = -1;
const ARRIVED = -2;

export interface Fenced {
  readonly corridor: readonly number[];
  /** Their sites, in the order that the corridor passes them. */
  readonly towers: readonly number[];
}

export interface SnakePlan {
  /** By index, 1 where nothing can walk. */
  readonly layout: Uint8Array;
  /** By index, 1 where the corridor must not go. */
  readonly isAvoided: Uint8Array;
  /** The snake is a fenced corridor from the one set of indices to the other. */
  readonly sources: readonly number[];
  readonly targets: readonly number[];
  /** By index, how soon the snake should come there. Its fences follow the lines of equal priority. */
  readonly priorities: Int32Array;
  /** By index, 1 where a regular pattern has a tower. Towers prefer those, and their priority should be low. */
  readonly pattern: Uint8Array;
  /** How many steps the head goes on before a cell is fenced, so that a large tower can be fitted to the turns. */
  readonly lag: number;
  /** It ends early once it has this many. */
  readonly mostTowers: number;
}

/**
 * Grows a corridor one cell at a time, and fences it with towers as it goes. The head always takes
 * the neighbour of highest priority, so it runs along its own last fence and round any rock. Where
 * no tower fits on an exit, that cell joins the corridor, and its own exits are fenced in turn.
 *
 *     # # o # # o o o      With 2×2 towers and diagonal lines of priority,
 *     o o o # # o # #      each tower fills a notch of the corridor, and
 *     o # # o o o # #      half of the board is route.
 *     o # # o # # o o
 *
 * A dead end is taken back, and its cells are not tried again, so the time is linear in the board.
 */
export class Snake {
  private readonly towers: number[] = [];
  private readonly corridor: number[] = [];
  private readonly search: PlacementSearch;
  private readonly plan: SnakePlan;
  /** From an index to its diagonal neighbours, if a walker may squeeze through to them. */
  private readonly corners: readonly number[];
  private readonly cells: Uint8Array;
  private readonly isTried: Uint8Array;
  /** The indices inside, in order, each with the length of the corridor when it joined. Those before `fenced` have no exit. */
  private readonly inside: number[] = [];
  private readonly joinedAt: number[] = [];
  private fenced = 0;
  /** Those before this have no exit by a corner either. */
  private cornered = 0;
  /** For each step of the corridor, what to go back to: the lengths of `inside` and of `towers`, `fenced` and `cornered`. */
  private readonly marks: number[] = [];
  // These are scratch space for `lookAhead`.
  private readonly queue = new Int32Array(CELLS_LOOKED_AT + 4);
  private readonly firstSteps = new Int32Array(CELLS_LOOKED_AT + 4);
  private readonly seenBy: Int32Array;
  private looks = 0;

  constructor(search: PlacementSearch, plan: SnakePlan) {
    this.search = search;
    this.plan = plan;
    this.corners = maySqueeze(search.puzzle.level) ? cornersOf(search.grid) : [];
    this.cells = plan.layout.slice();
    this.isTried = plan.isAvoided.slice();
    this.seenBy = new Int32Array(plan.layout.length);
    for (const index of plan.targets) this.cells[index] = TARGET;
    for (const index of plan.sources) this.join(index);
  }

  /** Null if it found no way to a target. */
  *grow(): Steps<Fenced | null> {
    const { corridor, towers, plan } = this;
    let longest: Fenced | null = null;
    let steps = 0;
    for (const source of plan.sources.toSorted((a, b) => plan.priorities[b] - plan.priorities[a])) {
      for (corridor.push(source); corridor.length > 0;) {
        if (towers.length >= plan.mostTowers) return { corridor, towers };
        // It may have brushed a target with room still to fill, so it goes back a little and tries again.
        const length: number = longest?.corridor.length ?? 0;
        if (corridor.length < length - STEPS_TAKEN_BACK) return longest;
        const next = this.nextCell();
        if (next === ARRIVED && corridor.length > length)
          longest = { corridor: [...corridor], towers: [...towers] };
        if (next < 0 || !this.advance(next)) this.retreat();
        if (++steps < WORK_PER_STEP * STEPS_PER_WORK) continue;
        steps = 0;
        yield WORK_PER_STEP;
      }
      if (longest) break;
    }
    yield steps / STEPS_PER_WORK;
    return longest;
  }

  private nextCell(): number {
    const { cells, isTried, corridor, queue } = this;
    const { sides } = this.search.grid;
    const { priorities } = this.plan;
    const head = corridor[corridor.length - 1];
    let [ties, last] = [0, STUCK];
    for (let turn = this.search.random.below(4), end = turn + 4; turn < end; turn++) {
      const index = head + sides[turn & 3];
      if (cells[index] === TARGET) last = ARRIVED;
      if (cells[index] !== FREE || isTried[index] || this.countBeside(index, INSIDE) > 1) continue;
      if (ties > 0 && priorities[index] > priorities[queue[0]]) ties = 0;
      if (ties > 0 && priorities[index] < priorities[queue[0]]) continue;
      // A step away from the rim goes first, since it leaves room to turn.
      const goesFirst =
        ties > 0 && this.countBeside(index, ROCK) < this.countBeside(queue[0], ROCK);
      queue[ties++] = goesFirst ? queue[0] : index;
      if (goesFirst) queue[0] = index;
    }
    return ties === 0 ? last : ties === 1 ? queue[0] : this.lookAhead(ties);
  }

  /** Of the equal steps at the front of `queue`, the one that leads to the highest priority nearby. */
  private lookAhead(ties: number): number {
    const { cells, isTried, queue, firstSteps, seenBy } = this;
    const { sides } = this.search.grid;
    const { priorities } = this.plan;
    const look = ++this.looks;
    for (let at = 0; at < ties; at++) seenBy[(firstSteps[at] = queue[at])] = look;
    let best = 0;
    for (let head = 0, tail = ties; head < tail && tail < CELLS_LOOKED_AT; head++) {
      for (let side = 0; side < 4; side++) {
        const index = queue[head] + sides[side];
        if (seenBy[index] === look || cells[index] !== FREE) continue;
        seenBy[index] = look;
        if (isTried[index] || this.countBeside(index, INSIDE) > 0) continue;
        if (priorities[index] > priorities[queue[best]]) best = tail;
        firstSteps[tail] = firstSteps[head];
        queue[tail++] = index;
      }
    }
    return firstSteps[best];
  }

  private countBeside(index: number, kind: number): number {
    const { cells } = this;
    const { stride } = this.search.grid;
    return (
      Number(cells[index - 1] === kind) +
      Number(cells[index + 1] === kind) +
      Number(cells[index - stride] === kind) +
      Number(cells[index + stride] === kind)
    );
  }

  /** Steps on, and fences what is now far enough behind. False if a target cannot be kept out. */
  private advance(next: number): boolean {
    const { inside, joinedAt, corridor, corners } = this;
    const { lag } = this.plan;
    const { sides } = this.search.grid;
    this.marks.push(inside.length, this.towers.length, this.fenced, this.cornered);
    this.isTried[next] = 1;
    corridor.push(next);
    this.join(next);
    for (; joinedAt[this.fenced] + lag < corridor.length; this.fenced++)
      if (!this.fence(inside[this.fenced], sides)) return false;
    // Corners wait one step more, since the head may turn onto one.
    for (; joinedAt[this.cornered] + lag + 1 < corridor.length; this.cornered++)
      if (!this.fence(inside[this.cornered], corners)) return false;
    return true;
  }

  /** Closes the exits that some steps lead to from an index. False if one of them is a target. */
  private fence(index: number, steps: ArrayLike<number>): boolean {
    const { cells } = this;
    for (let at = 0; at < steps.length; at++) {
      const exit = index + steps[at];
      if (cells[exit] === TARGET) return false;
      if (cells[exit] === FREE && !this.cover(exit)) this.join(exit);
    }
    return true;
  }

  private retreat(): void {
    const { cells, inside, towers, marks } = this;
    this.corridor.pop();
    if (this.corridor.length === 0) return;
    const [insideCount, towerCount, fenced, cornered] = marks.splice(-4);
    for (const index of inside.splice(insideCount)) cells[index] = FREE;
    for (const site of towers.splice(towerCount)) this.stamp(site, FREE);
    this.joinedAt.length = insideCount;
    this.fenced = fenced;
    this.cornered = cornered;
  }

  private join(index: number): void {
    this.cells[index] = INSIDE;
    this.inside.push(index);
    this.joinedAt.push(this.corridor.length);
  }

  /** Puts up the tower that closes the most exits, and of those the one that takes least from the room ahead. */
  private cover(exit: number): boolean {
    const { cells } = this;
    const { offsets, isSite } = this.search;
    const { priorities, pattern } = this.plan;
    let [best, mostExits, highest] = [0, -1, 0];
    for (let at = 0; at < offsets.length; at++) {
      const site = exit - offsets[at];
      let [exits, priority] = [isSite[site] ? 0 : -Infinity, 0];
      for (let part = 0; part < offsets.length && exits >= 0; part++) {
        const index = site + offsets[part];
        exits +=
          cells[index] === FREE ? this.countBeside(index, INSIDE) + 2 * pattern[index] : -Infinity;
        priority += priorities[index];
      }
      if (exits > mostExits || (exits === mostExits && priority > highest))
        [best, mostExits, highest] = [site, exits, priority];
    }
    if (mostExits < 0) return false;
    this.stamp(best, TOWER);
    this.towers.push(best);
    return true;
  }

  private stamp(site: number, value: number): void {
    const { offsets } = this.search;
    for (let at = 0; at < offsets.length; at++) this.cells[site + offsets[at]] = value;
  }
}
