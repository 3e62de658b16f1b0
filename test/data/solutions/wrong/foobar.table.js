function solution(map) {
  const best = map.map((row) => row.map(() => [Infinity, Infinity]));
  best[0][0] = [1, 1];
  map.forEach((row, r) => row.forEach((wall, c) => {
    for (let used = wall; used < 2 && r + c > 0; used++) {
      const above = r > 0 ? best[r - 1][c][used - wall] : Infinity;
      const left = c > 0 ? best[r][c - 1][used - wall] : Infinity;
      best[r][c][used] = Math.min(above, left) + 1;
    }
  }));
  return best.at(-1).at(-1)[1];
}
