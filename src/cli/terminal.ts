import type { Readable } from 'node:stream';
import { withOptionNames, withOptionValues } from '../core/errors.ts';

/** What a shell expects of a command that Ctrl-C has stopped. */
export const INTERRUPTED = 130;

/** A user's text, with nothing in it that a terminal would act on. */
export function printable(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(/(?![\n\t])\p{Cc}/gu, '\ufffd');
}

/** All that a command has of the world outside, so that a test can run it without a process. */
export interface Terminal {
  readonly input: Readable & { readonly isTTY?: boolean };
  /** Writes to standard output. */
  readonly print: (text: string) => void;
  /** Writes to standard error. */
  readonly warn: (text: string) => void;
  /** Shows a line that the next one replaces, if someone is watching. */
  readonly showProgress: (line: string) => void;
  /** From this call on, Ctrl-C aborts the signal and no longer ends the process. */
  readonly catchInterruption: () => AbortSignal;
}

/** A message with each option under the name of its flag. */
export function withFlags(message: string): string {
  return withOptionNames(withOptionValues(message, flagsFor), (name) =>
    name === 'symbols' ? '--wall or --open' : flagOf(name),
  );
}

const flagOf = (name: string): string =>
  `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** Options as they are typed into a shell. */
function flagsFor(options: Record<string, unknown>): string {
  const word = (text: string): string =>
    /^[\w,.+-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
  const flags = Object.entries(options).flatMap(([name, value]) => {
    if (typeof value === 'boolean') return flagOf(value ? name : `no-${name}`);
    if (name !== 'symbols') return `${flagOf(name)} ${String(value)}`;
    return Object.entries(value as Record<string, string>).map(
      ([symbol, role]) => `--${role} ${word(symbol)}`,
    );
  });
  return flags.join(' ');
}

export function printNotices({ warn }: Terminal, notices: readonly string[]): void {
  for (const notice of notices) warn(`note: ${printable(withFlags(notice))}\n`);
}

export function printJson(
  { print }: Terminal,
  result: { readonly notices: readonly string[] },
): void {
  print(`${JSON.stringify({ ...result, notices: result.notices.map(withFlags) })}\n`);
}
