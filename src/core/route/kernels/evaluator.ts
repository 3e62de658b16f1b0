/**
 * Scores one arrangement of walls after another, millions of times over. It owns its buffers, and
 * names cells by their index on the padded grid.
 */
export interface Evaluator {
  /** By index, 1 on each wall and rock, and on the padding. Change it only by `load` and `toggle`. */
  readonly layout: Uint8Array;
  load(layout: Uint8Array): void;
  toggle(index: number): void;
  /** The `score` of the walker's route, which without weights is its cells, or 0 if it has none. */
  score(): number;
  /** The same for a walker who breaks nothing. */
  unbrokenScore(): number;
  /**
   * Writes the indices on which more walls might raise the score, each once, and returns their
   * number. They are those of every route that the walker planned: also where a teleport cut one
   * short, or a later leg had no way through. With a single leg, that is its route or nothing.
   */
  traceRoute(into: Int32Array): number;
  /** The work done since the last call. */
  takeWork(): number;
}
