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

/** The reader says what to write in the text for this, but the page has a button. */
const OTHER_ORDER = /(For the other order, )write "[^"]*"/;

export function withControlNames(message: string): string {
  return withOptionNames(message, (name) => `“${CONTROLS[name] ?? name}”`).replace(
    OTHER_ORDER,
    '$1press “Swap row and column”',
  );
}
