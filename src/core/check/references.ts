// A right solution in each language: the textbook's breadth-first search over (cell, breaks used).
// A solution's speed is measured against it, so each is written as a student would, with no tuning.
import { type Judge, JUDGES } from './judges.ts';
import { type Language, type Program } from './program.ts';

/** The same search for the runners that have no language of their own. It gives the moves, or -1. */
export function referenceMoves(grid: readonly (readonly number[])[], breaks: number): number {
  const [rows, columns] = [grid.length, grid[0].length];
  const [down, across] = [
    [1, -1, 0, 0],
    [0, 0, 1, -1],
  ];
  const lengths = new Int32Array(rows * columns * (breaks + 1));
  const queue = [0];
  lengths[0] = 1;
  for (let head = 0; head < queue.length; head++) {
    const used = queue[head] % (breaks + 1);
    const cell = (queue[head] - used) / (breaks + 1);
    if (cell === rows * columns - 1) return lengths[queue[head]] - 1;
    for (let step = 0; step < 4; step++) {
      const row = Math.floor(cell / columns) + down[step];
      const column = (cell % columns) + across[step];
      if (row < 0 || column < 0 || row >= rows || column >= columns) continue;
      const next = (row * columns + column) * (breaks + 1) + used + grid[row][column];
      if (used + grid[row][column] > breaks || lengths[next] > 0) continue;
      lengths[next] = lengths[queue[head]] + 1;
      queue.push(next);
    }
  }
  return -1;
}

/** What the templates need to know of a judge. */
interface Shape {
  /** Null for a whole program. */
  readonly name: string | null;
  readonly hasBreaks: boolean;
  /** The length of a route that is only its start. */
  readonly first: number;
}

const javascript = ({ name, hasBreaks, first }: Shape): string => `
const search = ${referenceMoves.toString()};
const length = (grid, k = 1) => { const moves = search(grid, k); return moves < 0 ? -1 : moves + ${first}; };
${
  name
    ? `function ${name}(grid, k) { return length(grid, k); }`
    : `const [size, ...lines] = require('fs').readFileSync(0, 'utf8').trim().split('\\n');
console.log(length(lines.map((line) => Array.from(line, Number)), ${hasBreaks ? "Number(size.split(' ')[2])" : 1}));`
}`;

/** It means the same in Python 2 and 3. */
const python = ({ name, hasBreaks, first }: Shape): string => `
import collections, sys
def ${name ?? 'search'}(grid, k=1):
    rows, columns = len(grid), len(grid[0])
    seen = [[[False] * (k + 1) for _ in row] for row in grid]
    queue = collections.deque([(0, 0, 0, ${first})])
    while queue:
        row, column, used, length = queue.popleft()
        if row == rows - 1 and column == columns - 1:
            return length
        for r, c in (row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1):
            if 0 <= r < rows and 0 <= c < columns:
                now = used + grid[r][c]
                if now <= k and not seen[r][c][now]:
                    seen[r][c][now] = True
                    queue.append((r, c, now, length + 1))
    return -1
${
  name
    ? ''
    : `size = sys.stdin.readline().split()
print(search([[int(digit) for digit in line] for line in sys.stdin.read().split()], ${hasBreaks ? 'int(size[2])' : 1}))`
}`;

const java = ({ name, hasBreaks, first }: Shape): string => `
import java.util.*;
public class ${name ? 'Solution' : 'Main'} {
  static int search(int[][] grid, int k) {
    int rows = grid.length, columns = grid[0].length;
    boolean[][][] seen = new boolean[rows][columns][k + 1];
    int[][] steps = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    Queue<int[]> queue = new ArrayDeque<>();
    queue.add(new int[] {0, 0, 0, ${first}});
    while (!queue.isEmpty()) {
      int[] state = queue.poll();
      if (state[0] == rows - 1 && state[1] == columns - 1) return state[3];
      for (int[] step : steps) {
        int r = state[0] + step[0], c = state[1] + step[1];
        if (r < 0 || c < 0 || r >= rows || c >= columns) continue;
        int now = state[2] + grid[r][c];
        if (now > k || seen[r][c][now]) continue;
        seen[r][c][now] = true;
        queue.add(new int[] {r, c, now, state[3] + 1});
      }
    }
    return -1;
  }
  ${
    name
      ? `public static int ${name}(int[][] grid${hasBreaks ? ', int k' : ''}) { return search(grid, ${hasBreaks ? 'k' : 1}); }`
      : `public static void main(String[] words) throws Exception {
    java.io.BufferedReader input = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
    String[] size = input.readLine().split(" ");
    int[][] grid = new int[Integer.parseInt(size[0])][];
    for (int r = 0; r < grid.length; r++) grid[r] = input.readLine().chars().map(digit -> digit - '0').toArray();
    System.out.println(search(grid, ${hasBreaks ? 'Integer.parseInt(size[2])' : 1}));
  }`
  }
}`;

const cpp = ({ name, hasBreaks, first }: Shape): string => `
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
int search(std::vector<std::vector<int>>& grid, int k) {
  int rows = grid.size(), columns = grid[0].size(), down[] = {1, -1, 0, 0}, across[] = {0, 0, 1, -1};
  std::vector<std::vector<std::vector<char>>> seen(rows, std::vector<std::vector<char>>(columns, std::vector<char>(k + 1)));
  std::queue<std::array<int, 4>> queue;
  for (queue.push({0, 0, 0, ${first}}); !queue.empty(); queue.pop()) {
    std::array<int, 4> state = queue.front();
    if (state[0] == rows - 1 && state[1] == columns - 1) return state[3];
    for (int step = 0; step < 4; step++) {
      int r = state[0] + down[step], c = state[1] + across[step];
      if (r < 0 || c < 0 || r >= rows || c >= columns) continue;
      int now = state[2] + grid[r][c];
      if (now > k || seen[r][c][now]) continue;
      seen[r][c][now] = 1;
      queue.push({r, c, now, state[3] + 1});
    }
  }
  return -1;
}
${
  name
    ? `class Solution { public: int ${name}(std::vector<std::vector<int>>& grid${hasBreaks ? ', int k' : ''}) { return search(grid, ${hasBreaks ? 'k' : 1}); } };`
    : `int main() {
  int rows, columns, k = 1;
  std::cin >> rows >> columns${hasBreaks ? ' >> k' : ''};
  std::vector<std::vector<int>> grid(rows);
  for (auto& row : grid) { std::string line; std::cin >> line; for (char digit : line) row.push_back(digit - '0'); }
  std::cout << search(grid, k) << "\\n";
}`
}`;

const TEMPLATES: Record<Language, (shape: Shape) => string> = {
  javascript,
  typescript: javascript,
  python,
  java,
  cpp,
};

function shapeOf({ functionName, mostBreaks, unit }: Judge): Shape {
  return { name: functionName, hasBreaks: mostBreaks > 1, first: Number(unit === 'cell') };
}

/** A right solution for the same judge, in the same language. */
export function referenceOf({ language, judge }: Program): Program {
  return { language, judge, source: TEMPLATES[language](shapeOf(JUDGES[judge])) };
}
