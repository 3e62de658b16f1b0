import { InputError } from '../../errors.ts';
import { checkCellCount } from '../../model/limits.ts';
import { quoted } from '../../words.ts';
import { type Role } from '../reading.ts';
import { findBlock, type Line, type LineKind } from './block.ts';
import { type Sheet, strangeValue } from './sheet.ts';
import { isSymbol, rowTestOf } from './symbols.ts';
import { readThinWalls } from './thin-walls.ts';

const SAMPLE_LENGTH = 400;
const WRITTEN_OPEN = Array.from('0.·∙•_░□◻⬜Oo');

/** A line with a slip of the finger stays a row, so that the slip is reported. */
function kindOf({ text }: Line): LineKind {
  const marks = text.trim().slice(0, SAMPLE_LENGTH).replace(/\s/g, '').split('');
  if (marks.length === 0) return 'blank';
  const letters = marks.filter((mark) => /\p{L}/u.test(mark));
  const isProse = 2 * letters.length > marks.length && letters.some((letter) => !isSymbol(letter));
  const isDated = /^\D*\d{4}-\d\d-\d\d/.test(text);
  const hasPosition = /\(\d+, ?\d+\)/.test(text);
  return isProse ||
    isDated ||
    hasPosition ||
    !marks.some((mark) => isSymbol(mark) || /\d/.test(mark))
    ? 'note'
    : 'row';
}

/** Rows with one character a cell: digits, or art that may be spaced, indented or quoted. */
export function readArt(lines: readonly Line[], symbols: Readonly<Record<string, Role>>): Sheet {
  const unquoted = lines.map((line) => {
    const inner = /^["'](.*)["'][ ,;+]{0,3}$/.exec(line.text.trim());
    return inner ? { ...line, text: inner[1] } : line;
  });
  const isRowOfOthers = rowTestOf(unquoted.slice(0, SAMPLE_LENGTH).map(sampleOf));
  const opens = WRITTEN_OPEN.filter((symbol) => (symbols[symbol] ?? 'open') === 'open');
  const isWrittenOut = unquoted.some(
    (line) => opens.some((symbol) => line.text.includes(symbol)) && kindOf(line) === 'row',
  );
  const [first, last] = [unquoted.findIndex(isFilled), unquoted.findLastIndex(isFilled)];
  const {
    rows: found,
    notes,
    notices,
  } = findBlock(unquoted, (line, at) => {
    const isInside = at > first && at < last;
    if (!isWrittenOut && isInside && /^ {2,}$/.test(line.text)) return 'row';
    const kind = kindOf(line);
    return kind === 'note' &&
      !/\p{Ll}{2} \p{Ll}{2}/u.test(line.text) &&
      isRowOfOthers(sampleOf(line))
      ? 'row'
      : kind;
  });
  refuseRowsInNotes(found, notes);
  const texts = found.map(({ text }) => text);
  const thin = readThinWalls(texts);
  if (thin) {
    notices.push('Each room, each wall between two rooms and each corner became one cell.');
    return {
      form: 'art with thin walls',
      rows: thin.rows,
      lineOf: (y) => found[thin.indexOf(y)].number,
      notices,
    };
  }
  const rows = isWrittenOut ? withoutSpacing(texts) : withBlanks(texts, notices);
  const form = /[01]/.test(rows[0]) ? 'rows of digits' : 'character art';
  return { form, rows, lineOf: (y) => found[y].number, notices };
}

function sampleOf({ text }: Line): string {
  return text.trim().slice(0, SAMPLE_LENGTH);
}

function isFilled({ text }: Line): boolean {
  return text.trim() !== '';
}

/** A row with words beside it looks like a title, and must not be lost as one. */
function refuseRowsInNotes(rows: readonly Line[], notes: readonly Line[]): void {
  const { length } = rows[0].text.trim();
  const edges = [rows[0].number - 1, rows[rows.length - 1].number + 1];
  for (const { text, number } of notes) {
    if (!edges.includes(number) || length < 3) continue;
    const note = text.trim();
    const isRow = (piece: string): boolean =>
      piece.length === length &&
      piece.split('').every(isSymbol) &&
      /[^\p{L} ].*[^\p{L} ]/u.test(piece.slice(0, SAMPLE_LENGTH));
    const nonCells = note
      .slice(0, SAMPLE_LENGTH)
      .split('')
      .filter((mark) => !isSymbol(mark));
    if (note.length === length && nonCells.length === 1 && /[^\p{L} ]|^\p{Lu}+$/u.test(note)) {
      const y = number < rows[0].number ? 0 : rows.length;
      throw strangeValue(nonCells[0], [note.indexOf(nonCells[0]), y], number);
    }
    if (isRow(note.slice(0, length)) || isRow(note.slice(-length))) {
      throw new InputError(
        `Line ${number}, ${quoted(note)}, mixes a row with other text. Put the row on a line of its own.`,
      );
    }
  }
}

/** Where open cells have a symbol, blanks only set the cells apart. */
function withoutSpacing(texts: readonly string[]): string[] {
  const trimmed = texts.map((text) => text.trim());
  const isSpaced = trimmed.every((text) => !/\S\S/.test(text));
  return isSpaced ? trimmed.map((text) => text.replace(/\s+/g, '')) : trimmed;
}

/** Where open cells are blanks, editors will have trimmed some of them. */
function withBlanks(texts: readonly string[], notices: string[]): string[] {
  const indents = texts.map((text) => text.search(/\S/));
  const least = (values: number[]): number =>
    values.reduce((a, b) => (b >= 0 && b < a ? b : a), Infinity);
  // A copy often begins at the first symbol, and so loses that line's indent.
  const isFirstBare =
    texts.length > 1 && indents[0] === 0 && texts[0].trim().length === texts[1].trim().length;
  const indent = least(isFirstBare ? indents.slice(1) : indents);
  let rows = texts.map((text, y) => text.slice(y === 0 && isFirstBare ? 0 : indent));
  const isEven = rows.every((row) => row.length === rows[0].length);
  if (!isEven || rows.every((row) => row.endsWith(' '))) rows = rows.map((row) => row.trimEnd());
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  checkCellCount((width * rows.length) / 2);
  const short = rows.findIndex((row) => row.length < width);
  if (short >= 0 && !rows.some((row) => row.includes(' '))) return rows;
  if (short >= 0)
    notices.push(`Short rows were filled with open cells; the first is row ${short}.`);
  return narrowed(
    rows.map((row) => row.padEnd(width)),
    notices,
  );
}

/** Terminals draw square cells with two blocks each, or with a blank after every symbol. */
function narrowed(rows: string[], notices: string[]): string[] {
  const eachPair = (holds: (left: string, right: string) => boolean): boolean =>
    rows.every((row) => {
      for (let x = 0; x < row.length; x += 2) if (!holds(row[x], row[x + 1] ?? ' ')) return false;
      return true;
    });
  const isSpaced = eachPair((_, right) => right === ' ');
  const isDoubled =
    rows.some((row) => row.includes('█')) &&
    eachPair((left, right) => (left === '█') === (right === '█'));
  if (rows[0].length < 3 || !(isSpaced || isDoubled)) return rows;
  notices.push('Each cell is two characters wide.');
  return rows.map((row) => row.replace(/..?/g, (pair) => pair.trim()[0] ?? ' '));
}
