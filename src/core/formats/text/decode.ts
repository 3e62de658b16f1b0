import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../../errors.ts';
import { checkCellCount, MAX_CELLS, MAX_NESTING } from '../../model/limits.ts';
import { cutPictureFault } from '../cut-pictures.ts';
import { MARKS_PER_CELL } from './block.ts';
import { endOfDecimals, nestedTooDeep } from './brackets.ts';

const OTHER_FILES: readonly [RegExp, string][] = [
  [/^PK\W/, 'This is a zip or a workbook. Copy the cells and paste them, or save them as CSV.'],
  [
    /^(\xff\xd8\xff|GIF8|RIFF|BM.{4}\0)/s,
    'Of pictures, only PNG can be read here. Save it as a PNG, or import it in the page.',
  ],
  [/^(%PDF|P[2-6]\r?\n)/, 'This kind of picture cannot be read. Save it as a PNG.'],
];

/** Emoji that take two code units, with symbols of one that mean the same. */
const EMOJI: Record<string, string> = {
  '🧱': '#',
  '🌲': '#',
  '🟫': '#',
  '🟩': 'S',
  '🟥': 'F',
  '🏁': 'F',
};

const COLOUR_CODE = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]{0,20}m`, 'g');

/** The text of a file in UTF-8, or in the encoding that its byte-order mark names. */
export function decodeText(bytes: Uint8Array): string {
  const head = String.fromCharCode(...bytes.subarray(0, 7));
  const refusal = OTHER_FILES.find(([signature]) => signature.test(head));
  if (refusal) throw new InputError(`${cutPictureFault(bytes) ?? ''} ${refusal[1]}`.trim());
  return legacyHookDecode(bytes);
}

/** Undoes what editors, chat apps and mail do to text. Every line keeps its number. */
export function tidyText(text: string): string {
  if (text.includes('\0'))
    throw new InputError('The input is neither text nor a PNG. If it is text, save it as UTF-8.');
  if (/^\s*<(\?xml|svg|!doctype|html)/i.test(text)) {
    throw new InputError('This is markup, such as SVG or HTML. Give the maze as text or a PNG.');
  }
  return text
    .replace(COLOUR_CODE, '')
    .replace(/\r\r?\n?|[\u2028\u2029]/g, '\n')
    .replace(/\ufeff|\u200b|\u200e|\u200f|\u2060|\ufe0f/g, '')
    .replace(/[\u00a0\u2002-\u200a\u202f\u3000]/g, ' ')
    .replace(/…/g, '...')
    .replace(/\bfloat\(["']inf["']\)/g, 'inf')
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/🧱|🌲|🟫|🟩|🟥|🏁/gu, (emoji) => EMOJI[emoji])
    .replace(/^>(?!>) ?/gm, '');
}

/** Takes out the fences of Markdown's code blocks. Level text keeps them, since `~~~` is a row of ice there. */
export function withoutFences(text: string): string {
  return text.replace(/^[ \t]*(```|~~~)[\w+#-]*[ \t]*$/gm, '');
}

const [ZERO, ONE, POINT, HASH, OPENER, CLOSER] = Array.from('01.#[]', (mark) => mark.charCodeAt(0));

/** Refuses a text that is plainly past a limit, at the cost of one short pass and before any is parsed. */
export function refuseTooLarge(text: string): void {
  const most = MARKS_PER_CELL * MAX_CELLS;
  let [marks, depth] = [0, 0];
  for (let at = 0; text.length > most && at < text.length && marks <= most; at++) {
    const code = text.charCodeAt(at);
    const isDigit = code === ZERO || code === ONE;
    if (isDigit || code === POINT || code === HASH) marks++;
    else if (code === CLOSER) depth--;
    else if (code === OPENER && ++depth > MAX_NESTING) throw nestedTooDeep(text, at);
    if (isDigit) at = endOfDecimals(text, at);
  }
  checkCellCount(marks / MARKS_PER_CELL);
}
