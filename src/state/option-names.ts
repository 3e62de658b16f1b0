import { withOptionNames } from '../core/errors.ts';
import { listOf } from '../core/words.ts';

/** What the page calls the controls for each option that a message may name. */
const CONTROLS: Readonly<Record<string, string | readonly string[]>> = {
  invert: '1 means open',
  costs: 'Digits are costs',
  symbols: 'Symbols',
  scale: 'Cell size',
  start: 'Start',
  goal: 'Goal',
  diagonal: 'Steps',
  cutCorners: 'Steps',
  kind: 'Kind',
  size: ['Width', 'Height'],
  breaks: 'Breaks',
};

export function withControlNames(message: string): string {
  return withOptionNames(message, (name) =>
    listOf([CONTROLS[name] ?? name].flat().map((label) => `“${label}”`)),
  );
}
