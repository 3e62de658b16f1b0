// The ring bound once more, written to be read. It shares no code with src/, decides the cells in
// another order, and names its strands by labels where src/ uses brackets.

/**
 * The least waste on the cells within `depth` of the rim. The ring is cut across its top side, to
 * the left of column `cut`.
 */
export function plainRingWaste({ width, height, walls, start, goal }, depth, cut) {
  const isOpen = (x, y) => x >= 0 && y >= 0 && x < width && y < height && !walls[y * width + x];
  const isInRing = (x, y) => Math.min(x, y, width - 1 - x, height - 1 - y) < depth;
  /** How far clockwise from the cut the nearest place on the rim is. */
  const stepsFromCut = (x, y) => {
    const toRim = [y, width - 1 - x, height - 1 - y, x];
    const along = [x, width + y, 2 * width + height - x, 2 * width + 2 * height - y];
    const steps = along[toRim.indexOf(Math.min(...toRim))] - cut;
    return steps < 0 ? steps + 3 * (width + height) : steps;
  };
  const cells = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isOpen(x, y) || !isInRing(x, y)) continue;
      const id = y * width + x;
      const round = [
        [x + 1, y],
        [x - 1, y],
        [x, y + 1],
        [x, y - 1],
      ];
      const open = round.filter(([u, v]) => isOpen(u, v));
      const crossesCut = (u) => y < depth && u < cut !== x < cut;
      const linked = open.filter(([u, v]) => isInRing(u, v) && !crossesCut(u));
      cells.push({
        id,
        neighbours: linked.map(([u, v]) => v * width + u),
        loose: open.length - linked.length,
        walled: 4 - open.length,
        needs: id === start || id === goal ? 1 : 2,
        turn: stepsFromCut(x, y),
      });
    }
  }
  // Any order gives the same waste. Going round keeps few cells waiting for a neighbour.
  cells.sort((a, b) => a.turn - b.turn);

  // A state has an entry for each waiting cell: null for a wall, or its path neighbours and its strand.
  let table = new Map([['', { state: [], waste: 0 }]]);
  let waiting = [];
  const decided = new Set();
  for (const cell of cells) {
    decided.add(cell.id);
    const touched = waiting.flatMap(({ id }, at) => (cell.neighbours.includes(id) ? [at] : []));
    const all = [...waiting, cell];
    const isDone = all.map(({ neighbours }) => neighbours.every((id) => decided.has(id)));
    const next = new Map();
    const keep = (state, waste) => {
      const isLegal = (entry, at) =>
        !entry ||
        (entry.degree <= all[at].needs &&
          (!isDone[at] || entry.degree + all[at].loose >= all[at].needs));
      if (!state.every(isLegal)) return;
      const left = state.filter((_, at) => !isDone[at]);
      const relabelled = left.map(
        (entry) =>
          entry && { ...entry, strand: left.findIndex((other) => other?.strand === entry.strand) },
      );
      const key = JSON.stringify(relabelled);
      if (!(next.get(key)?.waste <= waste)) next.set(key, { state: relabelled, waste });
    };
    for (const { state, waste } of table.values()) {
      const onPath = touched.filter((at) => state[at]);
      if (cell.needs === 2)
        keep([...state, null], waste + cell.walled + touched.length - onPath.length);
      const strands = new Set(onPath.map((at) => state[at].strand));
      const closesLoop = strands.size < onPath.length;
      if (closesLoop) continue;
      const joined = state.map(
        (entry, at) =>
          entry && {
            degree: entry.degree + Number(onPath.includes(at)),
            strand: strands.has(entry.strand) ? -1 : entry.strand,
          },
      );
      keep([...joined, { degree: onPath.length, strand: -1 }], waste);
    }
    table = next;
    waiting = all.filter((_, at) => !isDone[at]);
  }
  return Math.min(...Array.from(table.values(), ({ waste }) => waste));
}

/** The edges that touch an open cell, less one: 3 × a path's cells + its waste. */
export function plainCapacity({ width, walls }) {
  let edges = 0;
  walls.forEach((wall, cell) => {
    if (wall) return;
    const hasOpenLeft = cell % width > 0 && !walls[cell - 1];
    edges += 4 - Number(hasOpenLeft) - Number(cell >= width && !walls[cell - width]);
  });
  return edges - 1;
}
