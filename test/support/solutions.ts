// Solutions to test the checker with. Most wrong ones are a right one with a slip written into it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const FOLDER = join(import.meta.dirname, '../data/solutions');

/** A file's name begins with its judge. */
function read(kind, file) {
  const path = join(FOLDER, kind, file);
  const language = file.endsWith('.py') ? 'python' : 'javascript';
  return {
    name: file,
    path,
    judge: file.split('.')[0],
    language,
    source: readFileSync(path, 'utf8'),
  };
}

export const right = (file) => read('right', file);
export const wrong = (file, mistake) => ({ ...read('wrong', file), mistake });

/** `mistake` is the diagnosis that it should get, or null if no known method explains it. */
export function slip(file, what, mistake, edits) {
  const solution = right(file);
  let { source } = solution;
  for (const [from, to] of Object.entries(edits)) {
    if (!source.includes(from)) throw new Error(`${file} has no ${from}`);
    source = source.replaceAll(from, to);
  }
  return { ...solution, name: `${file} ${what}`, source, mistake };
}

export const RIGHT = readdirSync(join(FOLDER, 'right')).map(right);

// prettier-ignore
export const WRONG = [
  wrong('foobar.one-flag.py', 'one-flag'),
  wrong('foobar.table.js', 'never-up-or-left'),
  wrong('leetcode.recursion.py', 'depth-first'),
  slip('foobar.two-sided.py', 'counting moves', 'moves-for-cells', { '- 1 for': '- 2 for' }),
  slip('foobar.two-sided.py', 'meeting only in walls', 'must-break', { 'if cell in back': 'if cell in back and map[cell[0]][cell[1]]' }),
  slip('foobar.each-wall.js', 'with the sides swapped', 'sides-swapped', { '[rows, columns] =': '[columns, rows] =' }),
  slip('foobar.each-wall.js', 'opening no wall', 'never-breaks', { 'row[c] = 0;': '' }),
  slip('foobar.each-wall.js', 'not putting walls back', null, { 'row[c] = 1;': '' }),
  slip('foobar.each-wall.js', 'with a stack', null, { 'queue.shift()': 'queue.pop()', '[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]': '[r + 1, c], [r, c + 1], [r, c - 1], [r - 1, c]' }),
  slip('leetcode.states.py', 'with an early shortcut', 'large-k-shortcut', { 'k >= m + n - 3': 'k >= m + n - 4' }),
  slip('leetcode.states.py', 'with a long shortcut', 'large-k-shortcut', { 'k >= m + n - 3': 'k >= m + n - 2', 'return m + n - 2': 'return m + n - 1' }),
  slip('leetcode.states.py', 'with one flag', 'one-flag', { '{(0, 0, k)}': '{(0, 0)}', '(nr, nc, rest) not': '(nr, nc) not', 'add((nr, nc, rest))': 'add((nr, nc))' }),
  slip('leetcode.states.py', 'with one flag, giving inf', 'one-flag', { '{(0, 0, k)}': '{(0, 0)}', '(nr, nc, rest) not': '(nr, nc) not', 'add((nr, nc, rest))': 'add((nr, nc))', 'return -1': "return float('inf')" }),
  { ...slip('leetcode.states.py', 'keeping its visited set', null, { 'class Solution:': 'KEPT = set()\nclass Solution:', '{(0, 0, k)}': 'KEPT' }), isSecondCall: true },
  { ...slip('leetcode.changes-grid.js', 'keeping its best answer', null, { 'return moves;': 'return (best = Math.min(best, moves));', 'var shortestPath': 'let best = Infinity;\nvar shortestPath' }), isSecondCall: true },
  slip('leetcode.changes-grid.js', 'counting cells', 'cells-for-moves', { '[0, 0, k, 0]': '[0, 0, k, 1]' }),
  slip('leetcode.changes-grid.js', 'saving a break', 'one-break-too-few', { 'left: -1': 'left: 0' }),
  slip('leetcode.changes-grid.js', 'overspending', 'one-break-too-many', { 'left: -1': 'left: -2' }),
  slip('leetcode.changes-grid.js', 'never going up', 'never-up-or-left', { '[-1, 0], ': '' }),
  slip('leetcode.changes-grid.js', 'never going left', 'never-up-or-left', { ', [0, -1]': '' }),
  slip('leetcode.changes-grid.js', 'returning nothing', null, { 'return -1;': '' }),
  slip('baekjoon.layers.py', 'without a lower bound', null, { '0 <= nr < n': 'nr < n' }),
  slip('baekjoon.layers.py', 'starting from 0', 'moves-for-cells', { 'print(cells[used][r][c])': 'print(cells[used][r][c] - 1)' }),
  slip('baekjoon.read-file.js', 'needing the break', 'must-break', { 'c === m - 1)': 'c === m - 1 && used)' }),
  slip('baekjoon-k.readline.js', 'reading M N', 'sides-swapped', { '[n, m, k] =': '[m, n, k] =', 'spent >= fewest[nr * m + nc]': '!(spent < fewest[nr * m + nc])' }),
  { ...slip('baekjoon.read-file.js', 'with too short a queue', null, { 'queue.push(': 'if (queue.length < 1500) queue.push(' }), mostCells: 1600 },
  slip('baekjoon-k.readline.js', 'with one flag', 'one-flag', { 'fewest[nr * m + nc] = spent': 'fewest[nr * m + nc] = 0' }),
  slip('baekjoon-k.readline.js', 'allowing three breaks at most', null, { 'fill(k + 1)': 'fill(Math.min(k, 3) + 1)' }),
];

export const ENDLESS = slip('baekjoon-k.readline.js', 'looping without a route', null, {
  'layer.length > 0': '',
});

/** The oracle: a plain search, layer by layer, that shares no code with the product. */
export function judgedAnswer(judge, grid, breaks) {
  const fewest = grid.map((row) => row.map(() => breaks + 1));
  let layer = [[0, 0, 0]];
  for (let moves = 0; layer.length > 0; moves++) {
    if (layer.some(([r, c]) => r === grid.length - 1 && c === grid[0].length - 1))
      return judge === 'leetcode' ? moves : moves + 1;
    const next = [];
    for (const [r, c, used] of layer) {
      for (const [nr, nc] of [
        [r + 1, c],
        [r - 1, c],
        [r, c + 1],
        [r, c - 1],
      ]) {
        const spent = used + grid[nr]?.[nc];
        if (spent < fewest[nr]?.[nc]) next.push([nr, nc, (fewest[nr][nc] = spent)]);
      }
    }
    layer = next;
  }
  return -1;
}
