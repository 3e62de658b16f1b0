// The lines of level text that are not rows, such as "budget: 8". docs/levels.md lists them.
import { InputError } from '../../errors.ts';
import { defaultRules } from '../../model/kind.ts';
import { CUT_CORNERS, type Level, NO_DIAGONALS } from '../../model/level.ts';
import type { Rules } from '../../model/puzzle.ts';
import { FOOTPRINTS } from '../../model/towers.ts';
import { quoted } from '../../words.ts';

/** It tells level text from a classic maze, in which symbols such as 1, G and @ mean other things. */
export const HEADING = 'Mazebreak level';
export const DEFAULT_TIE_BREAK = 'clockwise';

export type Settings = Rules & Pick<Level, 'tieBreak' | 'hasDiagonals' | 'cutCorners'>;
type Value = Settings[keyof Settings];

interface Setting {
  readonly field: keyof Settings;
  /** The values that are given in words. The first word for a value is the one that is written. */
  readonly words: readonly (readonly [word: string, value: Value])[];
  readonly takesNumbers: boolean;
}

const YES_OR_NO: Setting['words'] = [
  ['yes', true],
  ['no', false],
  ['true', true],
  ['false', false],
];
const SIDES = FOOTPRINTS.flatMap((side) =>
  [`${side}`, `${side}x${side}`, `${side}×${side}`].map((word) => [word, side] as const),
);
const CORNERS = CUT_CORNERS.map((corners) => [`${corners}`, corners] as const);
const TIES = (['clockwise', 'any'] as const).map((order) => [order, order] as const);

export const SETTINGS = new Map<string, Setting>([
  ['budget', { field: 'budget', words: [['none', null]], takesNumbers: true }],
  ['footprint', { field: 'footprint', words: SIDES, takesNumbers: false }],
  ['breaks', { field: 'breaks', words: [], takesNumbers: true }],
  ['against', { field: 'against', words: [], takesNumbers: true }],
  ['improve', { field: 'isImproving', words: YES_OR_NO, takesNumbers: false }],
  ['challenge', { field: 'isChallenge', words: YES_OR_NO, takesNumbers: false }],
  ['diagonal', { field: 'hasDiagonals', words: YES_OR_NO, takesNumbers: false }],
  ['cut corners', { field: 'cutCorners', words: CORNERS, takesNumbers: false }],
  ['ties', { field: 'tieBreak', words: TIES, takesNumbers: false }],
]);

export function defaultSettings(level: Level): Settings {
  return { ...defaultRules(level), tieBreak: DEFAULT_TIE_BREAK, ...NO_DIAGONALS };
}

/** A line for each setting that differs from its default. */
export function settingLines(level: Level, rules: Rules): string[] {
  const [settings, defaults] = [
    {
      ...rules,
      tieBreak: level.tieBreak,
      hasDiagonals: level.hasDiagonals,
      cutCorners: level.cutCorners,
    },
    defaultSettings(level),
  ];
  return [...SETTINGS]
    .filter(([, { field }]) => settings[field] !== defaults[field])
    .map(([name, { field, words }]) => {
      const value = settings[field];
      return `${name}: ${words.find(([, meant]) => meant === value)?.[0] ?? String(value)}`;
    });
}

export function valueOf({ words, takesNumbers }: Setting, text: string, subject: string): Value {
  const meaning = words.find(([word]) => word === text.toLowerCase());
  if (meaning) return meaning[1];
  if (takesNumbers && /^\d+$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  const choices = words
    .filter(([, value], at) => words.findIndex(([, other]) => other === value) === at)
    .map(([word]) => word);
  const wanted = takesNumbers ? ['a whole number from 0', ...choices] : choices;
  throw new InputError(`${subject} must be ${wanted.join(' or ')}, not ${quoted(text)}.`);
}
