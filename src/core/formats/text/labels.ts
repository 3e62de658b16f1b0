import { InputError } from '../../errors.ts';
import type { Point } from '../../model/geometry.ts';
import type { Ends } from '../../model/maze.ts';
import { quoted } from '../../words.ts';
import { takeEndLabels } from './end-labels.ts';
import { lineBreaksOf, type StatedEnd } from './surroundings.ts';

/** What a text says in words beside its maze. `start` and `goal` leave no doubt; `ends` may. */
export interface Labels extends Ends {
  readonly breaks: number | undefined;
  readonly ends: readonly StatedEnd[];
  readonly saysOneIsOpen: boolean;
}

// A loop's counter is often called k too.
const BREAKS =
  /\b(?:k|breaks)(?<!for ?\(?(?:\w{1,8} )?k)["']?[ \t]{0,40}(?:(?:: ?[a-z]\w{1,8} ?|:)?=\s{0,40}|:\s{0,40}|([\t;,])[ \t"]{0,40})(-?\d[\d.]{0,30})(?<!\.)(?!\d|\.\d| ?[-+*/] ?[\d(]| ?[+*] ?\w)\.?(?: {0,40}(?:#|\/\/)[^\n\d]{0,200}$)?/gim;
const END = /(?:(?:#|\/\/) ?)?\b(start|goal):? row (\d{1,9}),? column (\d{1,9})/gi;
const ONE_IS_OPEN =
  /\b(0 ?(=|:|-|is|means)( an?)? ?(wall|block|obstacle)|1 ?(=|:|-|is|means)( an?)? ?(path|open|free|empty))/i;
const PARALLEL_ASSIGNMENT =
  /\b([a-z_]\w{0,30}(?:, ?[a-z_]\w{0,30}){1,6}) ?:?= ?(\d{1,9}(?:, ?\d{1,9}){1,6})(?![\w.])/gi;

/** Takes the labels out of a text. Every line keeps its number. */
export function takeLabels(whole: string): { text: string; labels: Labels } {
  let breaks: number | undefined;
  const exact: { start?: Point; goal?: Point } = {};
  const withoutExact = oneNameAtATime(whole)
    .replace(
      BREAKS,
      (label, separator: string | undefined, value: string, at: number, all: string) => {
        const before = all.slice(Math.max(0, at - 40), at);
        if (isRowLabel(before, all.slice(at + label.length, at + label.length + 8), separator))
          return label;
        breaks = sameBreaks(breaks, wholeBreaks(value));
        return lineBreaksOf(label);
      },
    )
    .replace(END, (label, word: string, row: string, column: string) => {
      const name = word.toLowerCase() as keyof Ends;
      const point: Point = [Number(column), Number(row)];
      return String((exact[name] ??= point)) === String(point) ? '' : label;
    });
  const { text, ends } = takeEndLabels(withoutExact);
  return { text, labels: { ...exact, ends, breaks, saysOneIsOpen: ONE_IS_OPEN.test(text) } };
}

/** Rewrites `n, k = 3, 2` as `n = 3, k = 2`. */
function oneNameAtATime(text: string): string {
  if (!/= ?\d{1,9}, ?\d/.test(text)) return text;
  return text.replace(PARALLEL_ASSIGNMENT, (all, left: string, right: string) => {
    const [names, values] = [left.split(/, ?/), right.split(/, ?/)];
    if (names.length !== values.length) return all;
    return names.map((name, at) => `${name} = ${values[at]}`).join(', ');
  });
}

/** Whether a K heads a row of cells, or is one item of a list, and so is not the number of breaks. */
function isRowLabel(before: string, after: string, separator: string | undefined): boolean {
  if (separator === undefined) return /^ [01]\b/.test(after);
  const isListed = /[([][^\n)\]]*$/.test(before);
  const isAfterJ = /(^|\n)"?j"?[\t;,].*\n"?$/i.test(before);
  return isListed || isAfterJ || /^"?[\t;, ]+"?[^\s;,"]/.test(after.split('\n')[0]);
}

/** The number of breaks, which a text may state more than once if it does not change. */
export function sameBreaks(earlier: number | undefined, stated: number): number {
  if (earlier === undefined || earlier === stated) return stated;
  throw new InputError(`The input gives k twice, as ${earlier} and as ${stated}. Keep one case.`);
}

export function wholeBreaks(text: string): number {
  if (/^\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  throw new InputError(`The number of breaks must be a whole number from 0, not ${quoted(text)}.`);
}
