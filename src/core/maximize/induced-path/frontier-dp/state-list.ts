import { assert } from '../../../errors.ts';
import { type Random } from '../../../random.ts';
import { type Backpointers } from './backpointers.ts';

/** A list grows by this much more than it needs, so that it is not replaced at every vertex. */
const HEADROOM = 1.25;
/** Scores are counted up to this far above the best. Any beyond that are dropped together. */
const SCORE_BUCKETS = 64;
const histogram = new Int32Array(SCORE_BUCKETS);

/**
 * The states of a sweep after some vertex.
 *
 * The decided vertices hold pieces of the path, called *strands*. A state says only what crosses
 * the frontier between them and the undecided vertices, with a slot for each link that does:
 *
 *             S   #   #   o---o---o        S, o  on the path
 *             |           |       |        #     wall
 *             o---o   #   o   #   o
 *         - - - - | - - - | - - - | - -    the frontier
 *     slot    0   1   2   3   4   5   6    slot 6 is the wire from S to the goal
 *     holds   B   P6  W   P5  W   P3  P1
 *
 *     W   WALL       The decided end is a wall.
 *     B   BLOCKED    It is on the path and does not take the link, so the other end must be a wall.
 *     Pn  PLUG + n   A strand crosses here, and its other end crosses in slot n.
 *
 * Invariant: plugs come in pairs that name each other, and a slot that is not in use holds WALL. So
 * partial solutions with equal slots can be finished in the same ways, and only the best is kept.
 *
 * A state takes `stride` words, and is known by the offset of its first:
 *
 *     | a byte for each slot, and one | for each strip, the  | score | backpointer |
 *     | that says the cycle is closed | entry in its table   |       | node        |
 *     0                               keyWords               scoreWord
 *
 * The score is the waste so far plus the strips' bound on the rest, so it never overestimates.
 */
export class StateList {
  count = 0;
  words = new Int32Array(0);
  /** The same memory as `words`, for reading slots. */
  bytes = new Uint8Array(0);
  private readonly scoreWord: number;
  private readonly stride: number;

  constructor(scoreWord: number, stride: number) {
    this.scoreWord = scoreWord;
    this.stride = stride;
  }

  /** Empties the list, and makes room for `room` states. */
  clear(room: number): void {
    const wordsNeeded = room * this.stride;
    this.count = 0;
    if (wordsNeeded <= this.words.length) return;
    assert(wordsNeeded < 2 ** 31, "a state's offset fits in 31 bits");
    this.words = new Int32Array(Math.ceil(wordsNeeded * HEADROOM));
    this.bytes = new Uint8Array(this.words.buffer);
  }

  swapWithFirst(state: number): void {
    const { words, stride } = this;
    for (let word = 0; state > 0 && word < stride; word++) {
      const first = words[word];
      words[word] = words[state + word];
      words[state + word] = first;
    }
  }

  /** Frees the backpointers that no state leads to, and renumbers the rest. */
  collect(backpointers: Backpointers): void {
    const { words, count } = this;
    const at = (state: number): number => state * this.stride + this.scoreWord + 1;
    const roots = new Int32Array(count);
    for (let state = 0; state < count; state++) roots[state] = words[at(state)];
    backpointers.collect(roots);
    for (let state = 0; state < count; state++) words[at(state)] = roots[state];
  }

  /**
   * Keeps the first `spared` states, and about the `beamWidth` best, of which there must be more.
   * Returns the cutoff: no state with a lower score was dropped.
   */
  narrow(beamWidth: number, spared: number, random: Random): number {
    const { words, count, stride, scoreWord } = this;
    const end = count * stride;
    let least = words[scoreWord];
    for (let at = scoreWord; at < end; at += stride) least = Math.min(least, words[at]);
    histogram.fill(0);
    for (let at = scoreWord; at < end; at += stride) {
      histogram[Math.min(words[at] - least, SCORE_BUCKETS - 1)]++;
    }
    let room = beamWidth;
    let bucket = 0;
    while (histogram[bucket] <= room) room -= histogram[bucket++];
    const cutoff = least + bucket;

    // Of the states that tie at the cutoff, an evenly spread share fills the room that is left.
    const tied = histogram[bucket];
    let credit = random.below(tied);
    let kept = spared * stride;
    for (let state = kept; state < end; state += stride) {
      const score = words[state + scoreWord];
      if (score > cutoff) continue;
      if (score === cutoff) {
        credit += room;
        if (credit < tied) continue;
        credit -= tied;
      }
      for (let word = 0; word < stride; word++) words[kept + word] = words[state + word];
      kept += stride;
    }
    this.count = kept / stride;
    return cutoff;
  }
}
