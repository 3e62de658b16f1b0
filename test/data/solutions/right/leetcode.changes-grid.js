var shortestPath = function (grid, k) {
  const m = grid.length, n = grid[0].length;
  for (const row of grid) row.forEach((wall, c) => (row[c] = { wall, left: -1 }));
  const queue = new Queue([[0, 0, k, 0]]);
  while (!queue.isEmpty()) {
    const [r, c, left, moves] = queue.dequeue();
    if (r === m - 1 && c === n - 1) return moves;
    for (const [dr, dc] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
      const cell = grid[r + dr]?.[c + dc];
      if (!cell || left - cell.wall <= cell.left) continue;
      cell.left = left - cell.wall;
      queue.enqueue([r + dr, c + dc, cell.left, moves + 1]);
    }
  }
  return -1;
};
