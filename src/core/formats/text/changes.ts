import { callRound, type Code } from './code.ts';
import { lineAt } from './sheet.ts';
import { cite, GRID_MARK, type Span } from './surroundings.ts';

/** Functions and methods that are known to move or alter cells. */
export const CHANGE =
  /^(T|(to)?(reverse|sort|splice)d?|transpose|zip|flip\w*|rot\w*|roll|pad|tile|repeat|reshape|invert|logical_not|fill|push|pop|shift|unshift|append|insert|remove|replace\w*)$/i;
/** Methods that only cut a text into cells, or copy them. */
const HARMLESS =
  /^(trim\w*|[lr]?strip\w*|split\w*|lines|chars|map|from|to_?(list|vec|string|owned|array|CharArray|TypedArray)|(into_)?iter|collect|copy|clone|astype|length|size|len|shape)$/i;
const LINK = /\s{0,4000}\.([a-z_]\w*)/iy;
const CELL_ASSIGNMENT = /\]\[\w{1,9}\] ?= ?[01]\b/;

/** Notices of code that may change the cells, as none is run. */
export function noticesOfChanges(code: Code): string[] {
  const notices = CELL_ASSIGNMENT.test(code.text)
    ? ['Code that sets single cells is not run.']
    : [];
  for (const grid of code.grids) {
    const change = changeRound(code, grid) ?? changeAfter(code, grid);
    if (!change) continue;
    const source = {
      text: code.text.slice(change.from, change.to),
      line: lineAt(code.text, change.from),
    };
    return [
      ...notices,
      `${cite(source)} may change the cells, but code is not run. They were read as they are written.`,
    ];
  }
  return notices;
}

function changeRound({ calls }: Code, grid: Span): Span | null {
  const call = callRound(calls, grid);
  const isChange = call && CHANGE.test(call.name) && !/push|append|insert/.test(call.name);
  return isChange ? { from: call.from - call.name.length, to: call.from } : null;
}

/** The first link of a chain of calls that may change the cells. On the literal itself, any unknown one may. */
function changeAfter({ text, calls }: Code, grid: Span): Span | null {
  const isLiteral = text.slice(grid.from, grid.to).includes(GRID_MARK);
  let at = grid.to;
  // The rows of a literal leave their line breaks behind.
  if (isLiteral) at += text.slice(at).search(/\S|$/);
  for (let links = 0; links < 20; links++) {
    LINK.lastIndex = at;
    const link = LINK.exec(text);
    if (!link) break;
    const end = at + link[0].length;
    const to = calls.find(({ from }) => from === end)?.to ?? end;
    const span = { from: end - link[1].length - 1, to };
    if (isLiteral ? !isHarmless(text.slice(span.from, to)) : CHANGE.test(link[1])) return span;
    at = to;
  }
  return null;
}

function isHarmless(link: string): boolean {
  const methods = Array.from(link.matchAll(/\.([a-z_]\w*)/gi), ([, name]) => name);
  return methods.every((name) => HARMLESS.test(name)) && !/[!?^~]|==|- /.test(link);
}
