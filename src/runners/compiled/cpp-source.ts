// Turns a C++ solution into the file that is compiled. Every line keeps its number.
import { type Judge } from '../../core/check/judges.ts';
import { CannotRun, functionNames } from './executable.ts';
import { codeOf, scopesAt } from './source-text.ts';

/** What the compiler calls the user's lines, and the lines that call their function. */
export const SOLUTION_FILE = 'submitted.cpp';
export const CALLER_FILE = 'caller.cpp';

const STANDARD_HEADERS =
  `algorithm any array atomic bit bitset cassert cctype cfloat charconv chrono
  cinttypes climits cmath compare complex concepts cstdarg cstddef cstdint cstdio cstdlib cstring
  ctime deque exception format forward_list fstream functional initializer_list iomanip ios iostream
  iterator limits list map memory mutex numbers numeric optional queue random ranges regex set span
  sstream stack stdexcept string string_view thread tuple type_traits unordered_map unordered_set
  utility valarray variant vector`.split(/\s+/);

/** Stands in for <bits/stdc++.h>, which only GCC's library has. */
export const ALL_HEADERS = STANDARD_HEADERS.map(
  (name) => `#if __has_include(<${name}>)\n#include <${name}>\n#endif\n`,
).join('');

export const LEETCODE_HEADERS = '#include <bits/stdc++.h>\nusing namespace std;';

/** It comes before the solution, whose macros then cannot change it. */
const DRIVER = `
#include <stdio.h>
#include <vector>
void mazebreak_calling();
void mazebreak_returned(double);
typedef std::vector<std::vector<int> > mazebreak_grid;
double mazebreak_call(mazebreak_grid&, int);
int main() {
  double value = 0;
  for (int rows, columns, k; scanf("%d %d %d", &rows, &columns, &k) == 3; ) {
    mazebreak_grid grid(rows, std::vector<int>(columns));
    for (auto& row : grid) for (int& cell : row) if (scanf("%d", &cell) != 1) return 1;
    mazebreak_calling();
    value = mazebreak_call(grid, k);
  }
  mazebreak_returned(value);
}
#define main mazebreak_leftover_main`;

export function cppFileOf(source: string, judge: Judge, headers = ''): string {
  const numbered = `#line 1 "${SOLUTION_FILE}"\n${source}\n\n`;
  if (!judge.functionName) return numbered;
  const call = `${calleeOf(source, judge)}(mazebreak_cells${judge.mostBreaks > 1 ? ', mazebreak_k' : ''})`;
  return `${headers}${DRIVER}
${numbered}
#line 1 "${CALLER_FILE}"
#undef int
#undef double
double mazebreak_call(mazebreak_grid& mazebreak_cells, int mazebreak_k) { return ${call}; }
`;
}

const NAMED_SCOPE = /\b(class|struct|namespace)\s+(\w+)[^()=]*$/;

/** How to call the judge's function: in Solution if it is there, or else in another class or in none. */
function calleeOf(source: string, judge: Judge): string {
  const code = codeOf(source).replace(/^[ \t]*#(?:.*\\\n)*.*/gm, '');
  const callees = functionNames(judge).flatMap((name) =>
    [...code.matchAll(new RegExp(String.raw`(?<=[\w>&]\s+)${name}\s*\(`, 'g'))].flatMap(
      ({ index }) => {
        const heads = scopesAt(code, index).filter((head) => !head.endsWith('namespace'));
        const scopes = heads.flatMap((head) => NAMED_SCOPE.exec(head)?.[2] ?? []);
        // Inside any other braces it is a call, and no declaration.
        if (scopes.length < heads.length) return [];
        const isMethod = /\b(class|struct)\b/.test(heads.at(-1) ?? '');
        return isMethod ? `(new ${scopes.join('::')}())->${name}` : [...scopes, name].join('::');
      },
    ),
  );
  const callee = callees.find((text) => /\b(Solution|Answer)\(/.test(text)) ?? callees.at(0);
  if (callee) return callee;
  throw new CannotRun(
    'refused',
    `${judge.title} calls a function named ${judge.functionName}, and the code has none.`,
  );
}
