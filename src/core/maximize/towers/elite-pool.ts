import { type Random } from '../../random.ts';

// These are judgements, tuned on half of the Pathery maps. `npm run bench -- levels` shows a change.
const CAPACITY = 14;
/** Two mazes are alike if they share this much of their towers. */
const LIKENESS = 0.75;
/** A parent's rank is a random fraction to this power, so the longer mazes are picked more often. */
const SELECTION_PRESSURE = 2;

/** A maze as the sites of its towers, with the length of its route. */
export interface Candidate {
  readonly cells: number;
  readonly sites: readonly number[];
}

/**
 * The longest mazes that one thread has found, of which no two are alike. Without that rule the
 * pool would soon hold only copies of one maze, and their children would be more copies.
 */
export class ElitePool {
  /** The longest is first. */
  private members: Candidate[] = [];

  get size(): number {
    return this.members.length;
  }

  get bestCells(): number {
    return this.members[0]?.cells ?? 0;
  }

  /** A newcomer takes the place of the mazes that are like it, unless one of them is longer. */
  admit(newcomer: Candidate): void {
    const { members } = this;
    if (members.length === CAPACITY && newcomer.cells <= members[CAPACITY - 1].cells) return;
    const towers = new Set(newcomer.sites);
    const alike = members.filter(
      ({ sites }) =>
        sites.filter((site) => towers.has(site)).length >=
        LIKENESS * Math.max(sites.length, towers.size),
    );
    if (alike.some(({ cells }) => cells > newcomer.cells)) return;
    this.members = [...members.filter((member) => !alike.includes(member)), newcomer]
      .sort((a, b) => b.cells - a.cells)
      .slice(0, CAPACITY);
  }

  /** The pool must not be empty. */
  pick(random: Random): Candidate {
    return this.members[Math.floor(this.size * random.fraction() ** SELECTION_PRESSURE)];
  }
}
