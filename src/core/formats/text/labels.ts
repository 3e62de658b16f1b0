import { InputError } from '../../errors.ts';
import { type Point } from '../../model/geometry.ts';
import { type Ends } from '../../model/maze.ts';
import { quoted } from '../../words.ts';

/** What a text says in words beside its maze. */
export interface Labels extends Ends {
  readonly breaks: number | undefined;
  readonly saysOneIsOpen: boolean;
  readonly notices: string[];
}

// A loop's counter is often called k too.
const BREAKS =
  /\b(?<!for ?\((?:\w{1,8} )?)(?:k|breaks)["']?[ \t]{0,40}[=:\t;,]\s{0,40}(-?\d[\d.]{0,30})(?<!\.)\.?/gi;
const END = /(?:(?:#|\/\/) ?)?\b(start|goal):? row (\d{1,9}),? column (\d{1,9})/gi;
const UNCLEAR_END =
  /\b(start|goal|end|source|src|target|dest|entrance|exit)\w{0,12}["']?(?:, ?\w{1,20})? ?[=:] ?[[({]? ?(?:"?\w{1,9}"?: ?)?\d/i;
const ONE_IS_OPEN =
  /\b(0 ?(=|:|-|is|means)( an?)? ?(wall|block|obstacle)|1 ?(=|:|-|is|means)( an?)? ?(path|open|free|empty))/i;
const CELL_ASSIGNMENT = /\]\[\w{1,9}\] ?= ?[01]\b/;

/** Takes the labels out of a text. Every line keeps its number. */
export function takeLabels(whole: string): { text: string; labels: Labels } {
  let breaks: number | undefined;
  const ends: { start?: Point; goal?: Point } = {};
  const text = whole
    .replace(BREAKS, (label, value: string) => {
      const stated = wholeBreaks(value);
      if (breaks !== undefined && breaks !== stated) {
        throw new InputError(
          `The input gives k twice, as ${breaks} and as ${stated}. Keep one case.`,
        );
      }
      breaks = stated;
      return label.replace(/[^\n]/g, '');
    })
    .replace(END, (_, name: string, row: string, column: string) => {
      ends[name.toLowerCase() as keyof Ends] = [Number(column), Number(row)];
      return '';
    });

  const notices: string[] = [];
  const unclear = UNCLEAR_END.exec(text);
  if (unclear) {
    notices.push(
      `"${unclear[1]}" was not read, as its row may come first or second. Set the ends yourself.`,
    );
  }
  if (CELL_ASSIGNMENT.test(text)) notices.push('Code that sets single cells is not run.');
  return { text, labels: { ...ends, breaks, saysOneIsOpen: ONE_IS_OPEN.test(text), notices } };
}

export function wholeBreaks(text: string): number {
  if (/^\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  throw new InputError(`The number of breaks must be a whole number from 0, not ${quoted(text)}.`);
}
