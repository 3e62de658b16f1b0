function walk(map) {
  const [rows, columns] = [map.length, map[0].length];
  const seen = map.map((row) => row.map(() => false));
  const queue = [[0, 0, 1]];
  while (queue.length > 0) {
    const [r, c, cells] = queue.shift();
    if (r === rows - 1 && c === columns - 1) return cells;
    for (const [nr, nc] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
      if (nr < 0 || nc < 0 || nr >= rows || nc >= columns) continue;
      if (map[nr][nc] === 1 || seen[nr][nc]) continue;
      seen[nr][nc] = true;
      queue.push([nr, nc, cells + 1]);
    }
  }
  return Infinity;
}

export function solution(map) {
  let best = walk(map);
  map.forEach((row) => row.forEach((wall, c) => {
    if (!wall) return;
    row[c] = 0;
    best = Math.min(best, walk(map));
    row[c] = 1;
  }));
  console.log('best', best);
  return best;
}
