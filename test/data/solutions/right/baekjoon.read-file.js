const [size, ...rows] = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [n, m] = size.split(' ').map(Number);
const cells = new Int32Array(2 * n * m);
const queue = [[0, 0, 0]];
cells[0] = 1;
for (const [r, c, used] of queue) {
  const here = cells[2 * (r * m + c) + used];
  if (r === n - 1 && c === m - 1) {
    console.log(here);
    process.exit(0);
  }
  for (const [nr, nc] of [[r, c + 1], [r + 1, c], [r, c - 1], [r - 1, c]]) {
    if (nr < 0 || nc < 0 || nr >= n || nc >= m) continue;
    const spent = used + Number(rows[nr][nc]);
    const state = 2 * (nr * m + nc) + spent;
    if (spent > 1 || cells[state]) continue;
    cells[state] = here + 1;
    queue.push([nr, nc, spent]);
  }
}
console.log(-1);
