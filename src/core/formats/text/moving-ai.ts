import { InputError } from '../../errors.ts';
import { checkSize } from '../../model/limits.ts';
import { count } from '../../words.ts';
import { lineAt, strangeValue } from './sheet.ts';
import { type SheetInText } from './surroundings.ts';

const HEADER =
  /^\s*type +\w+\s+(height|width) +(\d+)\s+(?:height|width) +(\d+)\s+map[ \t]*(?:\n|$)/i;

/** A map of the Moving AI benchmarks, in which S is swamp and G is ground. */
export function readMovingAi(text: string): SheetInText | null {
  const header = HEADER.exec(text);
  if (!header) return null;
  const sides = [Number(header[2]), Number(header[3])];
  const [height, width] = header[1].toLowerCase() === 'height' ? sides : sides.toReversed();
  checkSize(width, height);
  const body = text.slice(header[0].length);
  const firstLine = lineAt(text, text.length - body.trimStart().length);
  const lines = body
    .trim()
    .split('\n', 2 * height + 1)
    .map((line) => line.trim())
    .filter(Boolean);
  if (lines.length !== height) {
    const found = lines.length > height ? 'more' : lines.length;
    throw new InputError(`The header promises ${count(height, 'row')}, but there are ${found}.`);
  }
  const rows = lines.map((line, y) => {
    if (line.length !== width) {
      throw new InputError(
        `The header promises ${count(width, 'column')}, but row ${y} has ${line.length} (line ${firstLine + y}).`,
      );
    }
    const x = line.search(/[^.GS@OTW]/);
    if (x >= 0) throw strangeValue(line[x], [x, y], firstLine + y);
    return line.replace(/[GS]/g, '.').replace(/[OTW]/g, '@');
  });
  return {
    form: 'a Moving AI map',
    rows,
    lineOf: (y) => firstLine + y,
    notices: [],
    surroundings: '',
  };
}
