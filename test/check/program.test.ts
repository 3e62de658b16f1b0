import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { JUDGE_NAMES } from '../../src/core/check/judges.ts';
import {
  guessBaekjoon,
  inferJudge,
  inferLanguage,
  languageOfFile,
  LANGUAGES,
} from '../../src/core/check/program.ts';
import { referenceOf } from '../../src/core/check/references.ts';
import { DATA, table } from '../support/mazes.ts';

it.each(table('programs/expected.tsv'))(
  'tells the language and the judge of $file from its code',
  ({ file, judge }) => {
    const source = readFileSync(join(DATA, 'programs', file), 'utf8');
    expect(inferLanguage(source)).toBe(languageOfFile(file));
    expect(inferJudge(source) ?? guessBaekjoon(source)).toBe(judge);
  },
);

it.each(LANGUAGES.filter((language) => language !== 'typescript'))(
  'tells %s by its references',
  (language) => {
    for (const judge of JUDGE_NAMES) {
      const { source } = referenceOf({ language, judge, source: '' });
      expect([inferLanguage(source), inferJudge(source)]).toEqual([
        language,
        judge.startsWith('baekjoon') ? null : judge,
      ]);
    }
  },
);

it.each([
  ['int main() { scanf("%d %d %d", &n, &m, &k); }', 'baekjoon-k'],
  ['int main() { cin >> n >> m; cin >> row; }', 'baekjoon'],
  [
    'new Scanner(System.in); int n = in.nextInt(), m = in.nextInt(), k = in.nextInt();',
    'baekjoon-k',
  ],
  [
    'read(System.in);\nN = Integer.parseInt(st.nextToken());\nM = Integer.parseInt(st.nextToken());\nmap = new int[N][M];',
    'baekjoon',
  ],
  ['public class Answer { public static int answer(int[][] maze) { return 1; } }', 'foobar'],
  ['function shortestPath(grid, k) {\n  let answer = 0;\n  answer = (1 + 2);\n}', 'leetcode'],
  [
    'class Solution { static int shortestPath(int[][] m) {} static int solution(int[][] m) {} }',
    'foobar',
  ],
  ['let answer = 3;', null],
])('tells the judge of %j', (source, judge) => {
  expect(inferJudge(source) ?? guessBaekjoon(source)).toBe(judge);
});
