import { InputError } from '../../errors.ts';
import { quoted } from '../../words.ts';
import { type ReadOptions } from '../reading.ts';
import { type Group, parseBrackets } from './brackets.ts';
import { cellsLeftOut, lineAt, StrangeValue, strangeValue } from './sheet.ts';
import { cutOut, GRID_MARK, type SheetInText, type Span } from './surroundings.ts';
import { type Alphabet, anySymbolOf, isSymbol, rowTestOf, symbolOf } from './symbols.ts';

interface Row {
  readonly cells: string;
  readonly at: number;
  readonly group?: Group;
}

/** Rows that belong together. `holder` is the brackets round them, if there are any. */
interface Candidate {
  readonly rows: readonly Row[];
  readonly holder: Group | null;
  readonly isFlat?: boolean;
}

/** An array literal among code, comments and prompts. Null if the text holds none, or only a doubtful one and `hasOtherRows`. */
export function readArray(
  text: string,
  hasOtherRows: boolean,
  options: ReadOptions,
): SheetInText | null {
  if (!/[[{(]/.test(text)) return null;
  const attempt = (alphabet: Alphabet): SheetInText | InputError | null => {
    try {
      return findArray(text, alphabet, hasOtherRows);
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  };
  const isWide = (sheet: SheetInText): boolean => sheet.rows.length > 1 && sheet.rows[0].length > 2;
  const plain = attempt(symbolOf);
  const isSettled =
    plain instanceof InputError
      ? !(plain instanceof StrangeValue)
      : plain
        ? isWide(plain)
        : !/[[{]\s*[[{"'\d]/.test(text);
  // Other numbers and letters count as cells only if need be, as code round a maze is full of them.
  const other = isSettled ? null : attempt(anySymbolOf);
  const isWanted = (sheet: SheetInText): boolean =>
    isWide(sheet) || (plain instanceof InputError && Boolean(options.costs ?? options.symbols));
  const result = (
    other instanceof InputError
      ? other instanceof StrangeValue && (plain instanceof InputError || options.costs)
      : other && isWanted(other)
  )
    ? other
    : plain;
  if (result instanceof InputError) throw result;
  return result;
}

function findArray(text: string, alphabet: Alphabet, hasOtherRows: boolean): SheetInText | null {
  const root = parseBrackets(text, alphabet);
  const held = root.children.flatMap((group) => candidatesIn(text, group));
  const nested = held.length > 0 ? held : bareRows(text, root);
  // Beside a wider grid, a list of pairs holds positions or steps.
  const wide = nested.filter(isWiderThanPairs);
  const flat = wide.some(({ rows }) => rows.length > 1) ? [] : flatLists(text, root);
  const candidates = [flat, wide].find(({ length }) => length > 0) ?? nested;
  const likely = candidates.filter(isMazeLike);
  if (hasOtherRows && likely.length === 0) return null;
  if (candidates.length === 0) return refuseFlatList(text, root);

  const chosen = (likely.length > 0 ? likely : candidates).reduce((a, b) =>
    sizeOf(b) > sizeOf(a) ? b : a,
  );
  check(text, chosen, root);
  const spelling = ({ rows }: Candidate): string => rows.map(({ cells }) => cells).join();
  const first = likely.length > 1 ? spelling(chosen) : '';
  // A single row beside a grid is something else, such as the first entry of a queue.
  const isRival = ({ rows }: Candidate): boolean => rows.length > 1 || chosen.rows.length === 1;
  const second = likely.find(
    (other) => other !== chosen && isRival(other) && spelling(other) !== first,
  );
  if (second) {
    const [a, b] = [chosen, second]
      .map(({ rows }) => lineAt(text, rows[0].at))
      .sort((x, y) => x - y);
    throw new InputError(`There are two mazes, at line ${a} and at line ${b}. Give one at a time.`);
  }
  return {
    form: 'an array',
    rows: chosen.rows.map(({ cells }) => cells),
    lineOf: (y) => lineAt(text, chosen.rows[y].at),
    notices: chosen.isFlat ? ['The list is flat, so each of its lines was taken for a row.'] : [],
    surroundings: cutOut(text, spanOf(text, chosen), GRID_MARK),
  };
}

function isWiderThanPairs({ rows }: Candidate): boolean {
  return rows.some(({ cells }) => cells.length > 2);
}

/** Lists without inner brackets that are laid out in lines of equal length, as games hold their tiles. */
function flatLists(text: string, holder: Group): Candidate[] {
  if (holder.children.length > 0) return holder.children.flatMap((child) => flatLists(text, child));
  const rows = holder.cells.split(';').filter(Boolean);
  if (
    rows.length < 2 ||
    rows[0].length < 3 ||
    holder.firstNonCell ||
    rows.some((row) => row.length !== rows[0].length)
  )
    return [];
  const width = /\b(?:width|cols|columns|w)["']? ?[=:] ?(\d+)/i.exec(text)?.[1] ?? rows[0].length;
  return Number(width) === rows[0].length
    ? [{ rows: rows.map((cells) => ({ cells, at: holder.from })), holder, isFlat: true }]
    : [];
}

function spanOf(text: string, { rows, holder }: Candidate): Span {
  if (holder) return holder;
  const last = rows[rows.length - 1];
  return {
    from: rows[0].at,
    to: last.group?.to ?? text.indexOf(last.cells, last.at) + last.cells.length + 2,
  };
}

function sizeOf({ rows }: Candidate): number {
  return rows.reduce((sum, { cells }) => sum + cells.length + 1, 0);
}

/** Lists of directions and of positions come along with mazes, and have many other numbers. */
function isMazeLike({ rows, holder }: Candidate): boolean {
  if (
    rows.every(
      ({ group }) => group?.opener === '(' && /^[a-z_]/i.test(group.firstNonCell?.text ?? ''),
    )
  )
    return false;
  const isPairs = rows.every(({ cells }) => cells.length <= 2);
  // Two pairs beside other arguments, as in `solve(grid, (0, 0), (1, 1))`, are the ends.
  const hasOthers = holder?.opener === '(' && (!!holder.firstNonCell || /[^;]/.test(holder.cells));
  if (isPairs && rows.length === 2 && hasOthers) return false;
  return !isPairs || rows.every(({ group }) => !group?.firstNonCell);
}

function rowOf(group: Group): Row {
  const [string] = group.strings;
  const isOneString = group.strings.length === 1 && string === group.firstNonCell && !group.cells;
  if (isOneString && isRowText(string.text)) return { cells: string.text, at: group.from };
  return { cells: group.cells.replaceAll(';', ''), at: group.from, group };
}

function isRowText(text: string): boolean {
  const sample = text.slice(0, 200).split('');
  return (
    2 * sample.filter((character) => isSymbol(character) && !/[a-z ]/.test(character)).length >
    sample.length
  );
}

/** The brackets of a type or an index, as in `int[5][7]`, `[]int{` and `new int[]{`. */
function isDeclaration(text: string, group: Group): boolean {
  const { opener, from, to, cells } = group;
  if (to < 0 || cells.length > 1 || group.children.length + group.strings.length > 0) return false;
  if (opener === '(') return cells === '';
  const [before, after] = [text.slice(Math.max(0, from - 1), from), text.slice(to, to + 3)];
  return opener === '[' && (/[\w\]]/.test(before) || /^(\[|\w| ?\{)/.test(after));
}

/** Looks through calls round a row, as in `np.array([0, 1])`. */
function unwrapped(text: string, group: Group): Group {
  const inner = group.children.filter((child) => !isDeclaration(text, child));
  return group.opener === '(' && inner.length === 1 ? unwrapped(text, inner[0]) : group;
}

function isLeaf(group: Group): boolean {
  return group.children.every(
    (child) => child.opener === '(' && child.children.length === 0 && child.cells.length <= 1,
  );
}

function candidatesIn(text: string, holder: Group): Candidate[] {
  const parts = holder.children.filter((child) => !isDeclaration(text, child));
  const leaves = parts.map((part) => unwrapped(text, part));
  const nested = parts.flatMap((part) => candidatesIn(text, part));
  if (nested.length > 0) return nested;
  const isCall = holder.opener === '(' && parts.length === 1;
  if (leaves.length > 0) {
    const rows = leaves.map(rowOf);
    return !isCall && leaves.every(isLeaf) && rows.some(({ cells }) => cells)
      ? [{ rows, holder }]
      : [];
  }

  const { strings, cells, from, to } = holder;
  const isEven =
    strings.length > 2 && strings.every(({ text: row }) => row.length === strings[0].text.length);
  const isRowOfOthers = isEven
    ? rowTestOf(strings.slice(0, 200).map(({ text: row }) => row.slice(0, 200)))
    : null;
  const texts = strings.filter(
    ({ text: row }) => row.length > 1 && (isRowText(row) || isRowOfOthers?.(row.slice(0, 200))),
  );
  if (
    texts.length > 0 &&
    2 * texts.length >= strings.length &&
    (strings.length > 1 || holder.opener === '[')
  ) {
    return [{ rows: strings.map(({ text: row, at }) => ({ cells: row, at })), holder }];
  }
  // MATLAB and Julia part rows with semicolons or new lines.
  const rows = cells.split(';').filter(Boolean);
  const isWrappedList = /,\s*\n/.test(text.slice(from, to < 0 ? undefined : to));
  if (holder.opener !== '[' || rows.length < 2 || isWrappedList) return [];
  const { firstNonCell } = holder;
  if (firstNonCell) {
    const before = cells.slice(0, firstNonCell.column).split(';');
    const point: [number, number] = [before.pop()?.length ?? 0, before.filter(Boolean).length];
    throw strangeValue(firstNonCell.text, point, lineAt(text, firstNonCell.at));
  }
  return [{ rows: rows.map((row) => ({ cells: row, at: from })), holder }];
}

/** Rows printed one after another, with no brackets round them all. */
function bareRows(text: string, root: Group): Candidate[] {
  const lists = root.children
    .filter((group) => !isDeclaration(text, group))
    .filter(
      // A position in a sentence is no row.
      ({ opener, from }) =>
        opener !== '(' || /(^|\n|\),)\s*$/.test(text.slice(Math.max(0, from - 40), from)),
    );
  const runs: Group[][] = [];
  lists.forEach((group, index) => {
    const isNext = index > 0 && /^[\s,-]+$/.test(text.slice(lists[index - 1].to, group.from));
    if (isNext) runs[runs.length - 1].push(group);
    else runs.push([group]);
  });
  const mazes = runs.filter((run) => run.length > 1 && run.some(({ cells }) => cells));
  const loose = runs.find(
    (run) => run.length === 1 && run[0].cells.length === mazes[0]?.[0].cells.length,
  );
  if (loose) {
    throw new InputError(
      `It is unclear if the list on line ${lineAt(text, loose[0].from)} is a row. Put brackets round all the rows.`,
    );
  }
  return mazes.map((run) => ({ rows: run.map(rowOf), holder: null }));
}

function refuseFlatList(text: string, root: Group): null {
  const list = root.children
    .map((group) => unwrapped(text, group))
    .find(
      ({ opener, cells, firstNonCell }) =>
        opener !== '(' && !firstNonCell && /[01];?[01]/.test(cells),
    );
  if (!list) return null;
  if (list.to < 0) throw notClosed(text, list);
  throw new InputError(
    `The list on line ${lineAt(text, list.from)} is flat, so its width is unknown. Give each row its own line, or its own brackets.`,
  );
}

function notClosed(text: string, { opener, from }: Group): InputError {
  return new InputError(
    `The array is not closed: the "${opener}" on line ${lineAt(text, from)} has no end. Was it cut short?`,
  );
}

function check(text: string, { rows, holder }: Candidate, root: Group): void {
  if (holder && holder.to < 0) throw notClosed(text, holder);
  if (!holder && root.stray) {
    throw new InputError(
      `The array is not opened: the "${root.stray.text}" on line ${lineAt(text, root.stray.at)} has no beginning.`,
    );
  }
  rows.forEach(({ group }, y) => {
    if (group && group.to < 0) throw notClosed(text, group);
    const firstNonCell = group?.firstNonCell;
    if (!firstNonCell) return;
    const x = group.cells.slice(0, firstNonCell.column).replaceAll(';', '').length;
    throw strangeValue(firstNonCell.text, [x, y], lineAt(text, firstNonCell.at));
  });
  if (!holder || holder.children.length === 0) return;
  if (/^ ?[*+] ?[\w[]/.test(text.slice(holder.to, holder.to + 4))) {
    throw new InputError(
      `The array on line ${lineAt(text, holder.from)} is part of a sum or a product. Write each row out in full: code is not run.`,
    );
  }
  if (holder.stray?.text === '...') throw cellsLeftOut(lineAt(text, holder.stray.at));
  const loose = holder.stray?.text ?? /[^;+|-]/.exec(holder.cells)?.[0];
  if (loose !== undefined) {
    throw new InputError(
      `${quoted(loose)} stands between the rows of the array on line ${lineAt(text, holder.from)}. Write each row out in full: code is not run.`,
    );
  }
}
