// What a text states by name: `k = 2`, `my_src = make_pair(2, 0)`, `startRow: 3`. A name is known by its words.
import { InputError } from '../../errors.ts';
import type { Ends } from '../../model/maze.ts';
import { quoted } from '../../words.ts';
import { END_NAMES } from '../ends.ts';
import { AXIS, BARE_PAIR, isColumnAxis, PAIR, pairOf } from './pairs.ts';
import { type Excerpt, lineBreaksOf, lineCounter, type StatedEnd } from './surroundings.ts';

export interface Statements {
  breaks: number | undefined;
  readonly ends: StatedEnd[];
  /** Statements about an end whose value could not be read, such as `goal = (rows - 1, 0)`. */
  readonly unread: (Excerpt & { readonly name: keyof Ends })[];
}

const STARTS = 'start|source|src|begin|entrance|entry|origin';
const GOALS = 'goal|end|target|destination|dest|dst|exit|finish';
const END_WORDS = new RegExp(
  `(?:^| )(?:(${STARTS})|${GOALS})(?:s|ing)?(?:position|pos|point|cell|node|coords?)?(${AXIS})?(?: |$)|^(?:(s)|[egt])([xyrc])$`,
);
const AXIS_WORD = new RegExp(`(?:^| )(${AXIS})(?: |$)`);
/** These say nothing by themselves, since a program also counts the walls that it has broken so far. */
const OTHER_NAMES_OF_BREAKS = /break|bomb|remov|elimin/;

/** Only a name that may mean something is looked at, so a large grid is passed over quickly. */
const NAME = String.raw`\b(?=[\w.]{0,30}(?:${STARTS}|${GOALS}|${OTHER_NAMES_OF_BREAKS.source})|(?:k|[segt][xyrc])\b)(?<!\.|for ?\(?(?:\w{1,8} )?)[a-z_][\w.]{0,60}(?: (?:position|point|cell))?`;
const SIGN = String.raw`["']?(?:\[\d?\])?(?:: ?[a-z([][\w<>[\](), ]{0,30}(?==))?[ \t]{0,40}(?::=|=(?!=)|:)\s{0,40}`;
const NUMBER = String.raw`(-?\d[\d.]{0,30})(?<!\.)(?!\w|\.\d| ?[-+*/] ?[\w(])\.?`;
// In a table, "start" may be a cell with others after it, so there only k takes a value, and only alone on its line.
const STATEMENT = new RegExp(
  String.raw`(?:(?:#|//) ?)?(${NAME})(?:(?:${SIGN}| (?:is at|is|at) | ?)${PAIR}|(?:${SIGN}| (?:(?:is )?at )?(?=row))${BARE_PAIR}|` +
    String.raw`(?:${SIGN}|(?<=^"?(?:k|breaks))"?[\t;,][ \t"]{0,40}(?=\d+[\t;," ]*$))${NUMBER}(?: {0,40}(?:#|//)[^\n\d]{0,200}$)?|${SIGN}(?=([^\n;]{1,80})))`,
  'gim',
);
const VALUE = String.raw`\d{1,9}|[[(]\d{1,9}, ?\d{1,9}[\])]`;
const PARALLEL = new RegExp(
  String.raw`\b([a-z_]\w{0,30}(?:, ?[a-z_]\w{0,30}){1,6}) ?:?= ?((?:${VALUE})(?:, ?(?:${VALUE})){1,6})(?![\w.])`,
  'gi',
);
/** The first cell as `0`, and the last as in `(n - 1, m - 1)`, which are the usual ends. */
const USUAL_END = { start: /^0\W*$/, goal: /^(?:\D*(?:0\]\D*)?- ?1\b){2}\D*$/ };
/** Past this many, statements stay in the text and are reported as unused. */
const MOST_STATEMENTS = 40;

/** Takes the statements out of a text. Every line keeps its number. */
export function takeStatements(whole: string): { text: string; statements: Statements } {
  const statements: Statements = { breaks: undefined, ends: [], unread: [] };
  const halves: { name: keyof Ends; axis: string; value: string; source: Excerpt }[] = [];
  const separate = oneNameAtATime(whole);
  const lineOf = lineCounter(separate);
  let taken = 0;
  const text = separate.replace(
    STATEMENT,
    (all, label: string, ...groups: (string | undefined)[]) => {
      if (taken === MOST_STATEMENTS) return all;
      const [number, expression, at] = [groups[8], groups[9], Number(groups[10])];
      const pair = [groups.slice(0, 4), groups.slice(4, 8)].find(
        ([, first]) => first !== undefined,
      );
      const words = label.replace(/(?<=[a-z])(?=[A-Z])|[_.]/g, ' ').toLowerCase();
      const end = END_WORDS.exec(words);
      const name = end && (end[1] || end[3] ? 'start' : 'goal');
      const axis = end?.[2] ?? end?.[4] ?? AXIS_WORD.exec(words)?.[1];
      const source = {
        text: (all + (expression ?? '')).replace(/^(\w+)["']/, '$1'),
        line: lineOf(at),
      };
      if (name && pair) statements.ends.push({ ...pairOf(pair), name, source });
      else if (name && axis && number) halves.push({ name, axis, value: number, source });
      else if (name && !end[4]) {
        const value = number ?? expression ?? '';
        if (/(?<![\w.])\d/.test(value) && !USUAL_END[name].test(axis ? `${value} ${value}` : value))
          statements.unread.push({ ...source, name });
        return all;
      } else if (
        number &&
        isNumberOfBreaks(words, number, separate.slice(at + all.length, at + all.length + 3))
      )
        statements.breaks = sameBreaks(statements.breaks, wholeBreaks(number));
      else return all;
      taken++;
      return lineBreaksOf(all);
    },
  );
  for (const name of END_NAMES) {
    const own = halves.filter((half) => half.name === name);
    const [first, second] = own;
    if (own.length !== 2 || isColumnAxis(first.axis) === isColumnAxis(second.axis))
      statements.unread.push(...own.map(({ source }) => ({ ...source, name })));
    else {
      const source = { ...first.source, text: `${first.source.text}, ${second.source.text}` };
      statements.ends.push({
        ...pairOf([first.axis, first.value, second.axis, second.value]),
        name,
        source,
      });
    }
  }
  return { text, statements };
}

/** A K with more cells after it is the label of a row. */
function isNumberOfBreaks(words: string, number: string, after: string): boolean {
  return /^(k|breaks)$/.test(words)
    ? !/^ [01]\b/.test(after)
    : OTHER_NAMES_OF_BREAKS.test(words) && Number(number) > 1;
}

/** Rewrites `n, k = 3, 2` as `n = 3, k = 2`. */
function oneNameAtATime(text: string): string {
  if (!/= ?[[(]?\d{1,9}, ?\d/.test(text)) return text;
  return text.replace(PARALLEL, (all, left: string, right: string) => {
    const [names, values] = [left.split(/, ?/), right.match(new RegExp(VALUE, 'g')) ?? []];
    return names.length === values.length
      ? names.map((name, at) => `${name} = ${values[at]}`).join(', ')
      : all;
  });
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
