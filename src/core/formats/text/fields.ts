import { dsvFormat } from 'd3-dsv';
import { type Line } from './block.ts';
import { anySymbolOf, symbolOf } from './symbols.ts';

/** In order of preference: a decimal comma may sit between semicolons. A space stands for any run of blanks. */
const SEPARATORS = ['\t', ';', ',', '|', ' '];
const SAMPLE_LINES = 60;
export const SAMPLE_FIELDS = 300;
export const MARKDOWN_RULE = /^\s*\|? ?:?-{3,}:? ?\|[\s|:-]*$/;

export function fieldsOf(text: string, separator: string, most: number): string[] {
  if (separator === ' ') return text.trim().split(/\s+/, most);
  const inner = separator === '|' ? text.trim().replace(/^\||\|$/g, '') : text;
  const fields = inner.includes('"')
    ? quotedFields(inner, separator).slice(0, most)
    : inner.split(separator, most);
  if (!/["'\s]/.test(separator === '\t' ? inner.replaceAll('\t', '') : inner)) return fields;
  return fields.map((field) =>
    field
      .trim()
      .replace(/^=?["']{1,3}|["']{1,3}$/g, '')
      .trim(),
  );
}

function quotedFields(line: string, separator: string): string[] {
  // A quote only opens and closes a cell right beside a separator, and people put blanks there.
  const tight = line.replace(/ {0,8}" {0,8}/g, '"');
  // The parser takes whatever follows a closing quote for a separator.
  const bare = tight.replace(/"[^"]*"/g, '"').split(separator);
  if (bare.some((field) => /^"+[^"]/.test(field))) return line.split(separator);
  const [fields = []] = dsvFormat(separator).parseRows(tight);
  // A spreadsheet quotes a whole row that was pasted into one cell.
  return fields.length === 1 ? fields[0].split(separator) : fields;
}

function sampleOf(lines: readonly Line[]): string[] {
  const filled = lines.slice(0, 20 * SAMPLE_LINES).filter(({ text }) => /[^\s,;]/.test(text));
  return filled.slice(0, SAMPLE_LINES).map(({ text }) => text.slice(0, 20 * SAMPLE_FIELDS));
}

/** Where blanks part values, lines of one length hold as many. Where blanks are cells, they do not. */
export function isArtWithBlanks(all: readonly Line[]): boolean {
  const isSizeLine = (text: string, at: number): boolean =>
    at === 0 && /^\d{1,4} \d{1,4}( \d+)?\s*$/.test(text);
  const lines = sampleOf(all)
    .filter((text) => !/\p{Ll}{3}/u.test(text))
    .filter((text, at) => !isSizeLine(text, at));
  const lengths = new Set(lines.map((text) => text.length));
  const counts = new Set(lines.map((text) => text.trim().split(/\s+/).length));
  return (
    lengths.size <= 2 && counts.size > lengths.size && lines.some((text) => /(\S)\1\1/.test(text))
  );
}

/** What parts the values of a line, or null if each character is a cell. */
export function separatorOf(lines: readonly Line[]): string | null {
  const sample = sampleOf(lines);
  const hasValues = sample.some((text) => /\d|true|false/i.test(text));
  const isMarkdown = sample.some((text) => MARKDOWN_RULE.test(text) && !text.includes('+'));
  const votes = (separator: string): number => {
    if (separator === '|' && !isMarkdown && !hasValues) return 0;
    if (separator === ' ' && (!hasValues || isArtWithBlanks(lines))) return 0;
    return sample.filter((text) => {
      const fields = fieldsOf(text, separator, SAMPLE_FIELDS);
      const filled = fields.filter(Boolean);
      // Blanks also part words and numbers in a title, so on a short line only known symbols count.
      const alphabet = separator === ' ' && fields.length < 4 ? symbolOf : anySymbolOf;
      const cells = filled.filter((field) => alphabet(field) !== null).length;
      return fields.length > 1 && cells > 0 && 2 * cells >= filled.length;
    }).length;
  };
  const unparted = sample.filter(
    (text) =>
      /^["']?[^\s,;|\p{Ll}]{2,}["']?,?$/u.test(text.trim()) && symbolOf(text.trim()) === null,
  );
  const [best, most] = SEPARATORS.map((separator) => [separator, votes(separator)] as const).reduce(
    (a, b) => (b[1] > a[1] ? b : a),
  );
  if (most > 0 && most >= unparted.length) return best;
  // A single column of numbers or words.
  return sample.some((text) => /^\s*([01]\.0+|true|false)\s*$/i.test(text)) && unparted.length === 0
    ? '\t'
    : null;
}
