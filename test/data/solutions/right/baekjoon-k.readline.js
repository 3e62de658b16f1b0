const lines = [];
require('readline')
  .createInterface({ input: process.stdin })
  .on('line', (line) => lines.push(line))
  .on('close', () => console.log(String(solution())));

function solution() {
  const [n, m, k] = lines.shift().split(' ').map(Number);
  const fewest = new Uint8Array(n * m).fill(k + 1);
  let layer = [[0, 0, 0]];
  for (let cells = 1; layer.length > 0; cells++) {
    const next = [];
    for (const [r, c, used] of layer) {
      if (r === n - 1 && c === m - 1) return cells;
      for (const [nr, nc] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
        if (nr < 0 || nc < 0 || nr >= n || nc >= m) continue;
        const spent = used + Number(lines[nr][nc]);
        if (spent >= fewest[nr * m + nc]) continue;
        fewest[nr * m + nc] = spent;
        next.push([nr, nc, spent]);
      }
    }
    layer = next;
  }
  return -1;
}
