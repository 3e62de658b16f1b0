import { describeValue } from './words.ts';

/** A fault in what the user gave. Its message names the cause and is fit to show as it is. */
export class InputError extends Error {
  override readonly name: string = 'InputError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Stops at a fault in Mazebreak itself, where going on could give a wrong answer. */
export function assert(condition: unknown, claim: string): asserts condition {
  if (!condition) throw new Error(`Mazebreak has a bug: it should hold that ${claim}.`);
}

export function requireWhole(name: string, value: unknown, least = 0): number {
  if (typeof value === 'number' && Number.isSafeInteger(value) && value >= least) return value;
  throw new InputError(
    `${name} must be a whole number from ${least}, not ${describeValue(value)}.`,
  );
}

/** How a message names an option. The library leaves it so. */
export function option(name: string): string {
  return `the option \`${name}\``;
}

/** How a message gives options with their values. The library leaves it so, ready to be copied. */
export function optionValues(options: object): string {
  const json = JSON.stringify(options).replace(
    /[`\p{Cc}]/gu,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `the options \`${json}\``;
}

/** A message with each option under the name that the page or the command line has for it. */
export function withOptionNames(message: string, nameOf: (option: string) => string): string {
  return message.replace(/the option `(\w+)`/g, (_, name: string) => nameOf(name));
}

/** A message with the options' values as `spell` writes them. */
export function withOptionValues(
  message: string,
  spell: (options: Record<string, unknown>) => string,
): string {
  return message.replace(/the options `(\{"\w+":[^`]*\})`/g, (_, json: string) =>
    spell(JSON.parse(json) as Record<string, unknown>),
  );
}
