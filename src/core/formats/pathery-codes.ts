// Finds Pathery's map and solution codes in any text. docs/levels.md gives their layout.
import { InputError } from '../errors.ts';
import type { Point, Size } from '../model/geometry.ts';
import { quoted } from '../words.ts';

export interface MapCode extends Size {
  readonly budget: number;
  /** Up to and with the colon. */
  readonly header: string;
  /** Without blanks, in lower case. */
  readonly entries: readonly string[];
}

export interface PatheryCodes {
  readonly map: MapCode | undefined;
  readonly solution: readonly Point[];
  readonly notices: string[];
}

/** A name may hold anything, so a header is found from its end. */
const HEADER_END = /\.\.\.\d*:|:(?=[\d\s]{0,20},[a-z]\d+\.)/gi;
const HEADER_START = /(?<![\d.])(?=(\d{1,9})\.(\d{1,9})\.(\d{1,9})\.(.*))/g;
const LONGEST_HEADER = 250;
/** Mail and editors wrap long lines anywhere, so blanks mean nothing inside a code. */
const ENTRY = /[\d\s]*,\s*[a-z][\d\s]*\./iy;
const CUT_ENTRY = /^(\d|,[a-z]\d*\b|,\s*$|\s+\d+(,[a-z]?\d*)?\s*$|\s+\d+,\d+\.)/i;
const PIECE_OF_CODE = /,[a-z]\d+\.(?![a-z_])|(?<![\w)\]])\.\d+,(\d|\s*$)/i;

const OLD_MAP =
  /(?<!\d)(\d+)x(\d+)\.c\d+\.r\d+\.w(\d+)\.t\d+\.(.{0,200}?)\.?:(?=\s*(?:\d+[a-z]|$))/gi;
const OLD_ENTRY = /([\d\s]+)([a-z])\s*\./iy;
/** An older code has one letter for a tile. Here each has its place among those of its kind. */
const OLD_LETTERS = {
  r: 'rRq',
  s: 'sS',
  f: 'f',
  p: 'p',
  x: 'Xx',
  c: 'abcde',
  t: 'tmgik',
  u: 'unhjl',
};

export function hasPatheryMap(text: string): boolean {
  return text.search(OLD_MAP) >= 0 || !headersIn(text).next().done;
}

/** Whether the text holds a solution code, whole or cut short, and neither a map nor a link. */
export function isPatherySolution(text: string): boolean {
  return (
    !/#v\d+x/.test(text) &&
    /\.\d+,\d+\.\s*:|^\s*\.\d+,\d+\.\d+,[\d,.]*\s*$/.test(text) &&
    !hasPatheryMap(text)
  );
}

/** Puts the codes that a web address holds as its parameters in place of the address. */
export function withCodesOfAddresses(text: string): string {
  return text.replace(/\bhttps?:\/\/\S+/g, (address) => {
    const values = address
      .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
      .split(/[?&#]\w+=/)
      .slice(1);
    const codes = values.filter((value) => hasPatheryMap(value) || isPatherySolution(value));
    return codes.length > 0 ? codes.join('\n') : address;
  });
}

/** Words round the codes are passed over, but nothing that may be a piece of one, or another. */
export function findCodes(source: string): PatheryCodes {
  const notices: string[] = [];
  const joined = withStringsJoined(source);
  const text = inTodaysForm(joined);
  if (text !== joined) notices.push("This is Pathery's older form of map code.");
  const solutions = new Map<string, Point[]>();
  let [map, at, words]: [MapCode | undefined, number, string] = [undefined, 0, ''];
  const passOver = (between: string): void => {
    const rest = takeSolutions(between, solutions);
    const piece = map && CUT_ENTRY.test(rest) ? 0 : rest.search(PIECE_OF_CODE);
    if (piece >= 0) throw unreadable(rest.slice(piece));
    words += rest;
  };
  for (const readings of headersIn(text)) {
    const { index, ...header } = likeliest(readings, notices);
    passOver(text.slice(at, index));
    const entries = matchesFrom(ENTRY, text, index + header.header.length).map(([entry]) => entry);
    const found = { ...header, entries: entries.map((entry) => compact(entry).toLowerCase()) };
    if (map && codeOf(map) !== codeOf(found))
      throw new InputError('There are several Pathery maps here. Give one at a time.');
    [map, at] = [found, index + header.header.length + entries.join('').length];
  }
  passOver(text.slice(at));
  if (solutions.size > 1)
    throw new InputError('There are several Pathery solutions here. Give one at a time.');
  if (/\w/.test(words)) notices.push('The words round the Pathery code were passed over.');
  const [solution = []] = solutions.values();
  // In the days of the older form, a solution counted its rows from 1.
  if (text === joined || solution.length === 0 || solution.some(([, y]) => y === 0))
    return { map, solution, notices };
  notices.push('Its solution counts rows from 1, as Pathery then did.');
  return { map, solution: solution.map(([x, y]): Point => [x, y - 1]), notices };
}

export function codeOf({ header, entries }: MapCode): string {
  return header + entries.join('');
}

function compact(text: string): string {
  return text.replace(/\s+/g, '');
}

/** Undoes the ways in which source code breaks a long string. */
function withStringsJoined(text: string): string {
  return text
    .replace(/(["']) ?[+\\\n][\s+]{0,80}\1|\\\n/g, '')
    .replace(/(?<=[.:])(\\[nrt])+/g, '\n');
}

/** The matches of a sticky pattern, one straight after another. */
function matchesFrom(pattern: RegExp, text: string, at: number): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = at;
  for (let match; (match = pattern.exec(text));) matches.push(match);
  return matches;
}

function inTodaysForm(text: string): string {
  let [result, at] = ['', 0];
  for (const { 0: header, index, 1: width, 2: height, 3: budget, 4: name } of text.matchAll(
    OLD_MAP,
  )) {
    result += `${text.slice(at, index)}${width}.${height}.${budget}.${name}...:`;
    at = index + header.length;
    for (const [entry, gap, letter] of matchesFrom(OLD_ENTRY, text, at)) {
      const kind = Object.entries(OLD_LETTERS).find(([, letters]) => letters.includes(letter));
      const tile = kind ? kind[0] + (kind[1].indexOf(letter) + 1) : letter;
      result += `${Number(compact(gap)) || ''},${tile}.`;
      at += entry.length;
    }
  }
  return result + text.slice(at);
}

interface Header extends Omit<MapCode, 'entries'> {
  readonly index: number;
  /** Its numbers look like a date or a version, or its name like the text before a code. */
  readonly isOdd: boolean;
}

/** For each header, the places where it may begin: a date or a version has three numbers too. */
function* headersIn(text: string): Generator<Header[]> {
  let last = 0;
  for (const { 0: end, index } of text.matchAll(HEADER_END)) {
    const to = index + end.length;
    const near = Math.max(last, to - LONGEST_HEADER);
    const from = near + text.slice(near, to).lastIndexOf('\n') + 1;
    const line = text.slice(from, to);
    const readings = Array.from(line.matchAll(HEADER_START), (match): Header => {
      const [width, height, budget] = match.slice(1, 4).map(Number);
      const isDate = width >= 1900 || budget >= 1900 || /^0|^\d+\.0/.test(line.slice(match.index));
      const isInWord = /[a-z]/i.test(line.charAt(match.index - 1));
      const isNamed = /^(?!\s)[^"=:]*(\.[^.]*){3}$/.test(match[4]);
      const [header, isOdd] = [line.slice(match.index), isDate || isInWord || !isNamed];
      return { width, height, budget, header, index: from + match.index, isOdd };
    });
    last = to;
    if (readings.length > 0) yield readings;
  }
}

function likeliest(readings: readonly Header[], notices: string[]): Header {
  const plain = readings.filter(({ isOdd }) => !isOdd);
  const [first, second] = plain.length > 0 ? plain : readings;
  if (!second) return first;
  if (first.index > 0) {
    throw new InputError(
      `The Pathery code may begin at ${quoted(first.header)} or at ${quoted(second.header)}. Give the code alone.`,
    );
  }
  notices.push(`${quoted(second.header)} was taken for a part of the map's name.`);
  return first;
}

/** Moves each solution code from the text into `solutions`, where equal ones count once. */
function takeSolutions(text: string, solutions: Map<string, Point[]>): string {
  return text.replace(/[\d,.\s]+:?/g, (run) => {
    const code = compact(run);
    if (!code.endsWith('.:')) return run;
    const parts = code.split('.').slice(0, -1);
    const walls = parts.splice(parts.findLastIndex((part) => !/^\d+,\d+$/.test(part)) + 1);
    if (walls.length === 0 && code !== '..:') return run;
    if (/\d,\d|\.\d/.test(parts.join('.'))) throw unreadable(code);
    const points = walls.map((wall): Point => {
      const [row, column] = wall.split(',').map(Number);
      return [column, row];
    });
    solutions.set(walls.toSorted().join('.'), points);
    // What stood right against the map's last entry may be a piece of another.
    return `${/^\d/.test(run) ? parts.join('') : ''} `;
  });
}

function unreadable(rest: string): InputError {
  return new InputError(
    `The Pathery code cannot be read from ${quoted(rest.trim())} on. Was it cut short?`,
  );
}
