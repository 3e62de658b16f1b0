import { withOptionNames } from '../core/errors.ts';

/** What the page calls the control for each option that a message may name. */
const CONTROLS: Readonly<Record<string, string>> = {
  invert: '1 means open',
  costs: 'Digits are costs',
  symbols: 'Symbols',
  scale: 'Cell size',
  start: 'Start',
  goal: 'Goal',
  diagonal: 'Steps',
  cutCorners: 'Steps',
};

export function withControlNames(message: string): string {
  return withOptionNames(message, (name) => `“${CONTROLS[name] ?? name}”`);
}
