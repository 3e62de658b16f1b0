import { InputError } from '../errors.ts';
import { JUDGE_NAMES, type JudgeName } from './judges.ts';

export const LANGUAGES = ['javascript', 'typescript', 'python', 'java', 'cpp'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Judges take less than this, and a text box crawls with much more. */
export const MOST_SOURCE_BYTES = 100_000;

export const LANGUAGE_TITLES: Readonly<Record<Language, string>> = {
  javascript: 'JavaScript',
  typescript: 'TypeScript',
  python: 'Python',
  java: 'Java',
  cpp: 'C++',
};

const LANGUAGE_OF_ENDING = new Map<string, Language>([
  ...['js', 'mjs', 'cjs'].map((ending) => [ending, 'javascript'] as const),
  ...['ts', 'mts', 'cts'].map((ending) => [ending, 'typescript'] as const),
  ...['cpp', 'cc', 'cxx'].map((ending) => [ending, 'cpp'] as const),
  ['py', 'python'],
  ['java', 'java'],
]);

export function languageOfFile(name: string): Language | null {
  return LANGUAGE_OF_ENDING.get(/\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? '') ?? null;
}

/** Such code needs a compiler, and cannot be kept from the user's files. */
export function isCompiled(language: Language): boolean {
  return language === 'java' || language === 'cpp';
}

/** A user's solution, and what is needed to run it. */
export interface Program {
  readonly source: string;
  readonly language: Language;
  readonly judge: JudgeName;
}

const READS_INPUT =
  /\bstdin\b|\b(raw_)?input\s*\(|\bopen\(0|\breadline\b|\bread(File)?Sync\b|\breadFile\b|\bSystem\.in\b|\bcin\s*>>|\bscanf\s*\(/;
const COMMENT = /"""[^]*?"""|'''[^]*?'''|\/\*[^]*?\*\/|(^|[ \t])(#(?!include)|\/\/).*$/gm;

/** Whether a function of that name is declared, in any of the languages. */
function declares(source: string, name: string): boolean {
  const keyword = String.raw`\b(def|function|int|long|Integer)\s+${name}\s*\(`;
  const method = String.raw`^\s*((public|static)\s+)*${name}\s*\([^()]*\)(:\s*\w+)?\s*\{`;
  const assignedFunction = String.raw`\b${name}\s*=\s*(function\b|lambda\b|\([^()]*\)(:\s*\w+)?\s*=>|\w+\s*=>)`;
  return new RegExp(`${keyword}|${method}|${assignedFunction}`, 'm').test(source);
}

/** Any value of that name may be a function too. */
function defines(source: string, name: string): boolean {
  const variable = String.raw`\b(def|function|var|let|const)\s+${name}\b|^\s*((module\.)?exports\.|static\s+)?${name}\s*=`;
  return declares(source, name) || new RegExp(variable, 'm').test(source);
}

/**
 * The judge that a function's name points to, or null. A program that reads its input is for
 * Baekjoon, whatever its functions are called, and does not say for which of the two problems.
 */
export function inferJudge(source: string): JudgeName | null {
  const code = source.replace(COMMENT, '');
  if (
    defines(code, 'shortestPath') &&
    !declares(code, 'solution') &&
    /\bclass Solution\b/.test(code)
  )
    return 'leetcode';
  if (READS_INPUT.test(code.split(/^if __name__|^if \(require\.main/m)[0])) return null;
  // A foobar solution may have a helper called shortestPath, and any code may have a variable called answer.
  if (defines(code, 'solution') || declares(code, 'answer')) return 'foobar';
  return defines(code, 'shortestPath') ? 'leetcode' : null;
}

export function readsInput(source: string): boolean {
  return READS_INPUT.test(source.replace(COMMENT, ''));
}

/** The first list of two or three names that is given values, as in `n, m = map(` or `[N, M, K] =`. */
const HEADER_NAMES =
  /(?:^|;)[ \t]*(?:(?:const|let|var) *)?[[(]*\w+, *\w+(, *\w+)?[\])]?(?:, *(?:\.\.\.|\*)\w+\]?)? *=.*\b(?:map|split)\b/m;

/** The same for the first numbers that C++ or Java reads. In each pattern, the group is a third number. */
const HEADERS = [
  HEADER_NAMES,
  /\bcin\s*>>\s*\w+\s*>>\s*\w+(\s*>>\s*\w+)?/,
  /\bscanf\s*\(\s*" ?%d ?%d( ?%d)?/,
  /\bnext(?:Int|Token)\(\)\)?[;,]\s*(?:int )?\w+ *=[^;,]*next(?:Int|Token)\(\)\)?[;,](\s*(?:int )?\w+ *=[^;,]*next(?:Int|Token)\(\))?/,
];

/** The Baekjoon problem that a program seems to be for, by how many numbers it reads first. */
export function guessBaekjoon(source: string): JudgeName | null {
  const code = source.replace(COMMENT, '');
  const header = READS_INPUT.test(code)
    ? HEADERS.map((pattern) => pattern.exec(code)).find(Boolean)
    : null;
  return header ? (header[1] ? 'baekjoon-k' : 'baekjoon') : null;
}

/** The judge that was chosen, or else the one that the source points to. */
export function judgeOf(source: string, chosen: JudgeName | undefined): JudgeName {
  if (source.trim() === '') throw new InputError('The solution is empty.');
  const judge = chosen ?? inferJudge(source);
  if (judge) return judge;
  throw new InputError(
    readsInput(source)
      ? 'This program reads its input, so name its judge: baekjoon if it reads N M, or baekjoon-k if it reads N M K.'
      : `No function is named solution or shortestPath. Give yours the name that its judge calls, or name the judge: ${JUDGE_NAMES.join(', ')}.`,
  );
}

/** The first that matches decides. Code that shows none of these is JavaScript. */
const LANGUAGE_SIGNS: readonly (readonly [Language, RegExp])[] = [
  [
    'cpp',
    /^\s*(#include\s*[<"]|using namespace\b|(public|private):)|\bvector\s*<|\bstd::|^int main\s*\(/m,
  ],
  ['java', /^\s*(import (static )?java|package [\w.]+;)|\bint\s*\[\]|\bvoid main\s*\(/m],
  [
    'python',
    /^\s*(def \w+\s*\(|class \w+(\(.*\))?:|from [\w.]+ import |import [\w., ]+$|(for|while|if) [^{;]*:\s*$)|\bmap\(int\b/m,
  ],
  [
    'typescript',
    /[\w)\]]\??: *(number|string|boolean)\b|^\s*(interface \w+ *\{|type \w+ *=)|\bnew (Set|Map|Array)<\w/m,
  ],
];

export function inferLanguage(source: string): Language {
  const code = source.replace(COMMENT, '');
  return LANGUAGE_SIGNS.find(([, sign]) => sign.test(code))?.[0] ?? 'javascript';
}
