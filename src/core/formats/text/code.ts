import { blanked, GRID_MARK, type Span } from './surroundings.ts';

/** A call, from its opening bracket to just past its closing one. */
export interface Call extends Span {
  readonly name: string;
  readonly arguments: Span[];
}

/** The code round a grid, as far as it has to be understood to find what goes with the grid. */
export interface Code {
  /** With blanks in place of comments and of what strings hold. */
  readonly text: string;
  /** In the order in which they close, so an inner call comes before the one round it. */
  readonly calls: readonly Call[];
  /** Where the grid is written or named, with any calls that only copy or convert it. */
  readonly grids: readonly Span[];
}

/** What programs call the width and the height. */
export const SIDE_NAMES = 'n|m|h|w|rows|cols|columns|width|height|size';

const COMMENT_OR_STRING = new RegExp(
  String.raw`(?:#|//)[^\n${GRID_MARK}]*|/\*[^${GRID_MARK}]{0,400}?\*/|"[^"\n${GRID_MARK}]{2,200}"|'[^'\n${GRID_MARK}]{2,200}'`,
  'g',
);
const CONVERSION =
  /^(|array|asarray|matrix|tensor|list|tuple|copy|deepcopy|\w*clone|from|of|asList|\w*grid|parse\w*|dedent)$/i;
const ASSIGNED = /(\w+)(?:\[\w*\])*(?: ?:[^=\n]{1,40})? ?:?=\s*([^=;\n]*)$|(\w+) ?$/;
const LONGEST_CODE = 200_000;
const MOST_MENTIONS = 100;

export function parseCode(surroundings: string): Code {
  // The numbers in a longer text are still reported as unused.
  const source = surroundings.replaceAll('\n', '').length > LONGEST_CODE ? '' : surroundings;
  const text = source.replace(COMMENT_OR_STRING, (piece) =>
    /^["'](row|col|column)["']$/.test(piece) ? piece : blanked(piece),
  );
  const calls = callsIn(text);
  const names = new Set([GRID_MARK]);
  const grids: Span[] = [];
  for (const { 0: word, index } of text.matchAll(new RegExp(String.raw`\w+|${GRID_MARK}`, 'g'))) {
    if (!names.has(word) || grids.length === MOST_MENTIONS) continue;
    const to = index + word.length;
    const grid = withConversions(text, calls, { from: index, to });
    grids.push(grid);
    const name = word === GRID_MARK || grid.to > to ? nameGivenAt(text, grid.from) : undefined;
    if (name) names.add(name);
  }
  return { text, calls, grids };
}

function callsIn(text: string): Call[] {
  const calls: Call[] = [];
  const open: number[][] = [];
  for (const { 0: mark, index } of text.matchAll(/[[\](){},]/g)) {
    if ('[({'.includes(mark)) open.push([index]);
    else open.at(-1)?.push(index);
    const stops = '])}'.includes(mark) ? open.pop() : undefined;
    if (!stops || text[stops[0]] !== '(') continue;
    const [from] = stops;
    let begin = from;
    while (begin > 0 && /[\w!]/.test(text[begin - 1])) begin--;
    const spans = stops.slice(1).map((to, at) => ({ from: stops[at] + 1, to }));
    calls.push({ name: text.slice(begin, from), from, to: index + 1, arguments: spans });
  }
  return calls;
}

export function callRound(calls: readonly Call[], { from, to }: Span): Call | undefined {
  return calls.find((call) => call.from < from && to < call.to);
}

/** Widens a span over calls such as `np.array(grid)` and `new Grid(grid)`. */
function withConversions(text: string, calls: readonly Call[], span: Span): Span {
  let grid = span;
  for (const call of calls) {
    if (call.from >= grid.from || call.to <= grid.to) continue;
    const beside = text.slice(call.from, grid.from) + text.slice(grid.to, call.to);
    if (!CONVERSION.test(call.name) || /, ?\W?\d/.test(beside)) break;
    grid = { from: call.from - call.name.length, to: call.to };
  }
  return grid;
}

/** The variable that the value at an offset is assigned to. */
function nameGivenAt(text: string, at: number): string | undefined {
  const [, name, between = '', declared] =
    ASSIGNED.exec(text.slice(Math.max(0, at - 120), at)) ?? [];
  return between.includes('(') ? undefined : (name ?? declared);
}
