import { InputError } from '../../errors.ts';
import { checkCellCount, MAX_NESTING } from '../../model/limits.ts';
import { lineAt } from './sheet.ts';
import { type Alphabet } from './symbols.ts';

/** A word, number or string between brackets. */
export interface Value {
  readonly text: string;
  readonly at: number;
  /** The cells before it in its group. */
  readonly column: number;
}

/** What is between a pair of brackets. */
export interface Group {
  readonly opener: string;
  readonly from: number;
  /** Just past the closing bracket; -1 if there is none. */
  to: number;
  readonly children: Group[];
  /** One symbol for each value that is a cell, with ";" where a semicolon or a new line parts them. */
  cells: string;
  readonly strings: Value[];
  /** The first value that is no cell, and the first that is no part of a call or a type either. */
  firstNonCell: Value | null;
  stray: Value | null;
}

const STRING = /"[^"\n[\]{}]*"|'[^'\n[\]{}]*'/y;
const BARE_VALUE = /\.\.\.|[-+]?[\w$]+(?:\.\w*(?:[-+]\d+)?)*|\S/y;
const PROMPT = /[ \t]*(?:>>>|\.\.\.:|\.\.\.(?=[ \t]*[^\s,])|(?:In ?|Out)\[\d+\]:)/y;
const [ZERO, ONE, POINT, COMMA, SPACE] = Array.from('01., ', (mark) => mark.charCodeAt(0));

function group(opener: string, from: number): Group {
  return {
    opener,
    from,
    to: -1,
    children: [],
    cells: '',
    strings: [],
    firstNonCell: null,
    stray: null,
  };
}

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

/** The end of a comment that begins at `at`, or `at` if none does. */
function pastComment(text: string, at: number): number {
  const pair = text.slice(at, at + 2);
  const isHash = pair[0] === '#' && !/^#[,\]})]/.test(pair);
  if (!isHash && pair !== '//' && pair !== '/*' && pair !== '--' && pair !== '% ') return at;
  const end = text.indexOf(pair === '/*' ? '*/' : '\n', at + 1);
  return end < 0 ? text.length : end + (pair === '/*' ? 2 : 0);
}

export function nestedTooDeep(text: string, at: number): InputError {
  return new InputError(
    `Brackets are nested past the limit of ${MAX_NESTING} deep (line ${lineAt(text, at)}).`,
  );
}

/** Parses the brackets of code in any common language, in one pass. The root has no opener. */
export function parseBrackets(text: string, alphabet: Alphabet): Group {
  const stack = [group('', 0)];
  const isSession = text.includes('>>>');
  let top = stack[0];
  let items = 0;

  const add = (value: string, at: number, isString: boolean): void => {
    checkCellCount(++items / 3);
    const symbol = alphabet(value);
    if (symbol !== null && stack.length > 1) top.cells += symbol;
    if (symbol !== null && !isString) return;
    const found = { text: value, at, column: top.cells.length };
    if (isString) top.strings.push(found);
    if (symbol !== null) return;
    top.firstNonCell ??= found;
    const isItem = !isString && /[,\]})]/.test(text.charAt(at + value.length));
    if (isItem || /^(-?\d|\.\.\.|for$)/.test(value)) top.stray ??= found;
  };

  for (let at = 0; at < text.length;) {
    const character = text[at];
    const next = at === 0 || text[at - 1] === '\n' ? pastPrompt(text, at, isSession) : at;
    if (next > at) {
      at = next;
    } else if (character === ' ' || character === ',' || character === '\t') {
      at++;
    } else if (character === '\n' || character === ';') {
      if (stack.length > 1 && !text.startsWith('\n\n', at)) top.cells += ';';
      at++;
    } else if ('[{('.includes(character)) {
      if (stack.length > MAX_NESTING) throw nestedTooDeep(text, at);
      top.children.push(group(character, at++));
      stack.push((top = top.children[top.children.length - 1]));
      at = takePlainRow(text, at, top);
      checkCellCount((items += 1 + top.cells.length) / 3);
    } else if (']})'.includes(character)) {
      at++;
      if (stack.length > 1) {
        top.to = at;
        stack.pop();
        top = stack[stack.length - 1];
      } else if (character !== ')') {
        top.stray = { text: character, at, column: -1 };
      }
    } else if (pastComment(text, at) > at) {
      at = pastComment(text, at);
    } else {
      const string = matchAt(STRING, text, at);
      const value = string ?? matchAt(BARE_VALUE, text, at) ?? character;
      if (stack.length > 1) add(string ? string.slice(1, -1) : value, at, !!string);
      at += value.length;
    }
  }
  return stack[0];
}

function pastPrompt(text: string, at: number, isSession: boolean): number {
  if (isSession && text.startsWith('...', at)) return at + 3;
  return at + (matchAt(PROMPT, text, at)?.length ?? 0);
}

/** Most of a large input is rows of "0, 1" or "0. 1.", which need not be taken value by value. */
function takePlainRow(text: string, from: number, row: Group): number {
  const digits: string[] = [];
  for (let at = from; ; at++) {
    const code = text.charCodeAt(at);
    if (code === COMMA || code === SPACE) continue;
    if (code !== ZERO && code !== ONE) {
      if (!/[\]})]/.test(text.charAt(at))) return from;
      row.cells = digits.join('');
      return at;
    }
    digits.push(text[at]);
    at = endOfDecimals(text, at);
    const next = text.charCodeAt(at + 1);
    if (next === ZERO || next === ONE) return from;
  }
}

/** From a digit to the last zero of a ".000" after it, which is all one cell. */
export function endOfDecimals(text: string, digit: number): number {
  if (text.charCodeAt(digit + 1) !== POINT) return digit;
  let at = digit + 1;
  while (text.charCodeAt(at + 1) === ZERO) at++;
  return at;
}
