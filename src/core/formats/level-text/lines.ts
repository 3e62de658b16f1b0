// Sorts the lines of level text into rows of tiles, labelled values, and what only stands round them.
import { InputError } from '../../errors.ts';
import { checkCellCount } from '../../model/limits.ts';
import { OPEN_TILE } from '../../model/tiles.ts';
import { quoted } from '../../words.ts';
import { lineCounter } from '../text/surroundings.ts';
import { HEADING, SETTINGS } from './settings.ts';

export interface Row {
  readonly symbols: string;
  /** From 1. */
  readonly line: number;
}

export interface Label {
  /** In small letters. */
  readonly name: string;
  readonly value: string;
  readonly line: number;
}

export interface LevelParts {
  readonly rows: Row[];
  readonly labels: Label[];
  readonly notices: string[];
}

const HEADING_LINE = new RegExp(String.raw`^[\t "#*]{0,40}${HEADING}[\t ",;:*]*$`, 'im');
/** What the command line prints about a level. None of it is needed to read the level back. */
const REMARK = /^"?(?:key|build order[^:]{0,40}|pathery solution):/i;
const RESULT_SENTENCE = /^\s*\d[\d,]* cells? \(/;
/** No tile is a colon, and two tiles in a spaced row are never side by side. */
const LABEL = /^([a-z][a-z\d ]{0,30}:|[a-z]{2,30} {1,8}=)(.*)$/i;
const FENCE = /^```\w*$/;
const SEPARATOR = /[\t,;]/;
const TWO_TILES = /[^\t,;]{2}/;
const PROSE = /[a-z]{2}.{0,80}[\t ,;]\w|^[A-Z][a-z]{2,}/;

/** Quotes, a separator and a blank may stand beside a tile. */
const MOST_CHARACTERS_PER_CELL = 5;
const MOST_OTHER_LINES = 200;

function hasLevelHeading(text: string): boolean {
  return HEADING_LINE.test(text);
}

export function levelParts(text: string): LevelParts | null {
  const heading = HEADING_LINE.exec(text);
  if (!heading) return null;
  const [before, after] = [
    text.slice(0, heading.index),
    text.slice(heading.index + heading[0].length),
  ];
  if (hasLevelHeading(after))
    throw new InputError('There are several levels here. Give one at a time.');
  const parts: LevelParts = { rows: [], labels: [], notices: [] };
  const above = before.split('\n').map(withoutPadding);
  const stray = above.find((line) => SETTINGS.has(labelIn(line, 0)?.name ?? ''));
  if (stray) throw new InputError(`Put ${quoted(stray)} under the line "${HEADING}".`);
  if (above.some((line) => line && !FENCE.test(line)) && !RESULT_SENTENCE.test(before))
    parts.notices.push(`The words above "${HEADING}" were passed over.`);

  const lineAt = lineCounter(text);
  const written: Row[] = [];
  let [last, marks] = [0, 0];
  for (const { 0: raw, index } of after.matchAll(/\S.*|\t.*/g)) {
    const line = lineAt(text.length - after.length + index);
    const content = withoutPadding(raw);
    if (FENCE.test(content) || REMARK.test(content)) continue;
    const label = labelIn(content, line);
    const isApart = written.length > 0 && line > last + 1;
    if (label) parts.labels.push(label);
    else if (isApart && PROSE.test(content.slice(0, 200)))
      parts.notices.push(`${quoted(content)} (line ${line}) was passed over.`);
    else if (content !== '' || written.length > 0) {
      written.push({ symbols: raw.replace(/[" ]/g, ''), line });
      if (content !== '') last = line;
      checkCellCount((marks += raw.length) / MOST_CHARACTERS_PER_CELL);
    }
    if (parts.labels.length + parts.notices.length > MOST_OTHER_LINES)
      throw new InputError(`This level has over ${MOST_OTHER_LINES} lines that are not rows.`);
  }
  return { ...parts, rows: withoutSeparators(written, parts.notices) };
}

/** A spreadsheet quotes some cells, and fills each short line up with separators. */
function withoutPadding(line: string): string {
  let end = line.length;
  while (end > 0 && '\t ,;"'.includes(line[end - 1])) end--;
  return line.slice(0, end).replaceAll('"', '').trim();
}

function labelIn(content: string, line: number): Label | null {
  const match = LABEL.exec(content);
  if (!match) return null;
  const name = match[1].slice(0, -1).trim().toLowerCase();
  return { name, value: match[2].replace(/^[\t ,;]+/, ''), line };
}

/**
 * The tiles of a row may be in the cells of a table. An empty cell is open ground, but in a table
 * that writes its open ground out, empty cells at the end of a line are only padding.
 */
function withoutSeparators(rows: readonly Row[], notices: string[]): Row[] {
  const isSparse =
    rows.some(({ symbols }) => SEPARATOR.test(symbols)) &&
    !rows.some(({ symbols }) => symbols.includes(OPEN_TILE.symbol) || TWO_TILES.test(symbols));
  if (isSparse) notices.push('Each empty cell of the table was taken for open ground.');
  return rows
    .map(({ symbols, line }) => ({ symbols: isSparse ? symbols : withoutPadding(symbols), line }))
    .filter(({ symbols }) => symbols !== '')
    .map(({ symbols, line }) => {
      const fields = symbols.split(SEPARATOR).map((field) => field || OPEN_TILE.symbol);
      const word = fields.length > 1 && fields.find(({ length }) => length > 1);
      if (word)
        throw new InputError(
          `${quoted(word)} (line ${line}) is not a tile. Each cell of a table holds one symbol.`,
        );
      return { symbols: fields.join(''), line };
    });
}
