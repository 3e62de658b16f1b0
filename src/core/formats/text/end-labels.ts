import type { Ends } from '../../model/maze.ts';
import { AXIS, BARE_PAIR, isColumnAxis, PAIR, pairOf } from './stated-ends.ts';
import { lineBreaksOf, lineCounter, type StatedEnd } from './surroundings.ts';

const STARTS = 'start|source|src|begin|entrance|entry|origin';
const NAME = String.raw`\b(${STARTS}|goal|end|target|destination|dest|dst|exit|finish)`;
const SUFFIX = '(?:[_ ]?(?:position|pos|point|cell|node|coords?))?';
const IS = String.raw`["']?(?:: ?[a-z([][\w<>[\](), ]{0,30})? ?(?::=|=|:)\s{0,40}`;
const COMMENT_SIGN = '(?:(?:#|//) ?)?';

// In a table, "start" may be a cell with others after it, so a pair needs a sign or brackets.
const WHOLE_END = new RegExp(
  `${COMMENT_SIGN}${NAME}${SUFFIX}(?:(?:${IS}| (?:is at|is|at) | ?)${PAIR}|${IS}${BARE_PAIR})`,
  'gi',
);
const HALF_END = new RegExp(
  String.raw`${NAME}[_.]?(${AXIS})${IS}(\d{1,9})(?!\w|\.\d| ?[-+*/] ?\w)`,
  'gi',
);
/** Past this many, labels stay in the text and are reported as unused. */
const MOST_LABELS = 20;

function endNamed(word: string): keyof Ends {
  return STARTS.split('|').includes(word.toLowerCase()) ? 'start' : 'goal';
}

/** Takes out `start = (2, 0)`, `"end": {"x": 4, "y": 0}`, `startRow = 2` and the like. */
export function takeEndLabels(whole: string): { text: string; ends: StatedEnd[] } {
  const ends: StatedEnd[] = [];
  const lineOf = lineCounter(whole);
  const text = whole.replace(WHOLE_END, (label, word: string, ...rest: unknown[]) => {
    if (ends.length === MOST_LABELS) return label;
    const groups = rest.slice(0, 8) as (string | undefined)[];
    const pair = pairOf(groups[1] === undefined ? groups.slice(4) : groups);
    const source = { text: label.replace(/^(\w+)["']/, '$1'), line: lineOf(rest[8] as number) };
    ends.push({ ...pair, name: endNamed(word), source, countsFrom: 0 });
    return lineBreaksOf(label);
  });
  return { text: takeHalves(text, ends), ends };
}

/** Ends whose row and column have a name each. One without the other stays in the text. */
function takeHalves(text: string, ends: StatedEnd[]): string {
  const halves: RegExpExecArray[] = [];
  for (const half of text.matchAll(HALF_END)) if (halves.push(half) === MOST_LABELS) break;
  const used = new Set<number>();
  for (const name of ['start', 'goal'] as const) {
    const own = halves.filter(([, word]) => endNamed(word) === name);
    const [first, second] = own;
    if (own.length !== 2 || isColumnAxis(first[2]) === isColumnAxis(second[2])) continue;
    const source = { text: `${first[0]}, ${second[0]}`, line: lineCounter(text)(first.index) };
    ends.push({ ...pairOf([...first.slice(2), ...second.slice(2)]), name, source, countsFrom: 0 });
    used.add(first.index).add(second.index);
  }
  if (used.size === 0) return text;
  return text.replace(HALF_END, (label, _word, _axis, _value, at: number) =>
    used.has(at) ? lineBreaksOf(label) : label,
  );
}
