import { InputError } from '../errors.ts';
import { JUDGE_NAMES, type JudgeName } from './judges.ts';

export const LANGUAGES = ['javascript', 'typescript', 'python', 'java', 'cpp'] as const;
export type Language = (typeof LANGUAGES)[number];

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

const READS_INPUT = /\bstdin\b|\b(raw_)?input\s*\(|\bopen\(0|\breadline\b|\breadFileSync\b/;
const COMMENT = /"""[^]*?"""|'''[^]*?'''|\/\*[^]*?\*\/|(^|[ \t])(#|\/\/).*$/gm;

function defines(source: string, name: string): boolean {
  const keyword = String.raw`\b(def|function|var|let|const)\s+${name}\b`;
  const methodOrAssignment = String.raw`^\s*((module\.)?exports\.|static\s+)?${name}\s*(=|\([^()]*\)\s*\{)`;
  return new RegExp(`${keyword}|${methodOrAssignment}`, 'm').test(source);
}

/**
 * The judge that a function's name points to, or null. A program that reads its input is for
 * Baekjoon, whatever its functions are called, and does not say for which of the two problems.
 */
export function inferJudge(source: string): JudgeName | null {
  const code = source.replace(COMMENT, '');
  if (defines(code, 'shortestPath') && /\bclass Solution\b/.test(code)) return 'leetcode';
  if (READS_INPUT.test(code.split(/^if __name__|^if \(require\.main/m)[0])) return null;
  const [isFoobar, isLeetCode] = [defines(code, 'solution'), defines(code, 'shortestPath')];
  // A foobar solution may have a helper called shortestPath.
  if (isFoobar) return 'foobar';
  return isLeetCode ? 'leetcode' : null;
}

export function readsInput(source: string): boolean {
  return READS_INPUT.test(source.replace(COMMENT, ''));
}

/** The first list of two or three names that is given values, as in `n, m = map(` or `[N, M, K] =`. */
const HEADER_NAMES =
  /^[ \t]*(?:(?:const|let|var) *)?[[(]*\w+, *\w+(, *\w+)?[\])]?(?:, *(?:\.\.\.|\*)\w+\]?)? *=.*\b(?:map|split)\b/m;

/** The Baekjoon problem that a program seems to be for, by how many numbers it reads first. */
export function guessBaekjoon(source: string): JudgeName | null {
  const header = readsInput(source) ? HEADER_NAMES.exec(source.replace(COMMENT, '')) : null;
  return header && (header[1] ? 'baekjoon-k' : 'baekjoon');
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

export function inferLanguage(source: string): Language {
  const python =
    /^\s*(def \w+\s*\(|class \w+(\(.*\))?:|from [\w.]+ import |import [\w., ]+$|(for|while|if) [^{;]*:\s*$)|\bmap\(int\b/m;
  return python.test(source) ? 'python' : 'javascript';
}
