// Node's own decoder reads Windows-1252 as Latin-1.
import { TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../../errors.ts';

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

/** The text of a file in UTF-8, UTF-16 or a Windows code page. */
export function decodeText(bytes: Uint8Array): string {
  const head = String.fromCharCode(...bytes.subarray(0, 7));
  const refusal = OTHER_FILES.find(([signature]) => signature.test(head));
  if (refusal) throw new InputError(refusal[1]);
  if (head.startsWith('\xff\xfe') || bytes[1] === 0)
    return new TextDecoder('utf-16le').decode(bytes);
  if (head.startsWith('\xfe\xff') || bytes[0] === 0)
    return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Undoes what editors, chat apps and mail do to text. Every line keeps its number. */
export function tidyText(text: string): string {
  if (text.includes('\0')) throw new InputError('The input is neither text nor a PNG.');
  if (/^\s*<(\?xml|svg|!doctype|html)/i.test(text)) {
    throw new InputError('This is markup, such as SVG or HTML. Give the maze as text or a PNG.');
  }
  return text
    .replace(COLOUR_CODE, '')
    .replace(/\r\r?\n?|[\u2028\u2029]/g, '\n')
    .replace(/\ufeff|\u200b|\u200e|\u200f|\u2060|\ufe0f/g, '')
    .replace(/[\u00a0\u2002-\u200a\u202f\u3000]/g, ' ')
    .replace(/…/g, '...')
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
