// The recorder and the tests both observe a build through these, so their results compare.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const MOST_BYTES_SPELLED_OUT = 200;

/** A value as JSON can hold it. Bytes are marked, so that a plain array does not pass for them. */
export function plain(value) {
  const spell = (bytes) =>
    bytes.length > MOST_BYTES_SPELLED_OUT
      ? { sha256: createHash('sha256').update(bytes).digest('hex') }
      : { bytes: bytes.join('') };
  return JSON.parse(
    JSON.stringify(value, (_, part) => (part instanceof Uint8Array ? spell(part) : part)),
  );
}

/** Undoes `plain` for an argument, and reads `{ file }` from the release's folder. */
export function revive(value, folder) {
  return JSON.parse(JSON.stringify(value), (_, part) => {
    if (part?.file) return new Uint8Array(readFileSync(join(folder, part.file)));
    return part?.bytes ? Uint8Array.from(part.bytes, Number) : part;
  });
}

/** The maze, the settings and the rocks, without what tells one form of input from another. */
export function puzzleIn({ maze, breaks, budget, against, rocks }) {
  return plain({ maze, breaks, budget, against, rocks });
}

const kindOf = (value) => (Array.isArray(value) ? 'array' : typeof value);

/** Keeps only the kind of a time, of the maximizer's maze and of whatever it has not proved. */
function steady(result) {
  if (result?.ms === undefined) return plain(result);
  const loose = ['ms'];
  if ('lengthProved' in result) loose.push('maze', 'path');
  if (result.wallsProved === false) loose.push('walls');
  if (result.lengthProved === false) loose.push('cells', 'moves', 'upperBound');
  const kinds = loose.map((name) => [name, kindOf(result[name])]);
  return plain({ ...result, ...Object.fromEntries(kinds) });
}

/** What a call of the library gives. The wording of a refusal is free to improve. */
export function callFacts(library, [name, ...args], folder) {
  try {
    return { returns: steady(library[name](...revive(args, folder))) };
  } catch (error) {
    if (error instanceof library.InputError) return { throws: error.name };
    throw error;
  }
}

/** The words of a command, in which `@name` is a file in the release's folder. */
export function wordsOf(command, folder) {
  return command.split(' ').map((word) => (word[0] === '@' ? join(folder, word.slice(1)) : word));
}

/** What a run of the command gives. */
export function commandFacts(command, { status, stdout, stderr }) {
  if (status !== 0) return { status, stdout, stderr: stderr.slice(0, 'error: '.length) };
  if (command.includes('--json')) return { status, json: steady(JSON.parse(stdout)), stderr };
  if (command.startsWith('maximize')) {
    const [sentence, ...rows] = stdout.trimEnd().split('\n');
    const length = /^\d+ cells \(\d+ moves\)/.exec(sentence)?.[0];
    return { status, length, rows: rows.filter((row) => /^[#.SF]+$/.test(row)).length, stderr };
  }
  return { status, stdout: stdout.replace(/(under |<)?[\d.,]+ (µs|ms|s)\b/g, 'TIME'), stderr };
}

/** The long flags that a help text lists. */
export function flagsIn(help) {
  return Array.from(help.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)/gm), ([, flag]) => flag);
}
