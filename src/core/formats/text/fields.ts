import { type Line } from './block.ts';
import { symbolOf } from './symbols.ts';

/** In order of preference: a decimal comma may sit between semicolons. A space stands for any run of blanks. */
const SEPARATORS = ['\t', ';', ',', '|', ' '];
const SAMPLE_LINES = 60;
export const SAMPLE_FIELDS = 300;
export const MARKDOWN_RULE = /^\s*\|? ?:?-{3,}:? ?\|[\s|:-]*$/;

export function fieldsOf(text: string, separator: string, most: number): string[] {
  if (separator === ' ') return text.trim().split(/\s+/, most);
  const inner = separator === '|' ? text.trim().replace(/^\||\|$/g, '') : text;
  const fields = inner.split(separator, most);
  if (!/["'\s]/.test(separator === '\t' ? inner.replaceAll('\t', '') : inner)) return fields;
  return fields.map((field) =>
    field
      .trim()
      .replace(/^=?["']{1,3}|["']{1,3}$/g, '')
      .trim(),
  );
}

/** What parts the values of a line, or null if each character is a cell. */
export function separatorOf(lines: readonly Line[]): string | null {
  const sample: string[] = [];
  for (const { text } of lines) {
    if (/[^\s,;]/.test(text) && sample.push(text.slice(0, 20 * SAMPLE_FIELDS)) === SAMPLE_LINES)
      break;
  }
  const hasValues = sample.some((text) => /[01]|true|false/i.test(text));
  const isMarkdown = sample.some((text) => MARKDOWN_RULE.test(text) && !text.includes('+'));
  const votes = (separator: string): number => {
    if (separator === '|' && !isMarkdown && !hasValues) return 0;
    if (separator === ' ' && !hasValues) return 0;
    return sample.filter((text) => {
      const fields = fieldsOf(text, separator, SAMPLE_FIELDS);
      const filled = fields.filter(Boolean);
      const cells = filled.filter((field) => symbolOf(field) !== null).length;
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
