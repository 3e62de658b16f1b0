import { type JudgeName } from '../../core/check/judges.ts';
import {
  guessBaekjoon,
  inferJudge,
  inferLanguage,
  isCompiled,
  type Language,
  LANGUAGE_TITLES,
  languageOfFile,
  type Program,
} from '../../core/check/program.ts';
import { type Verdict } from '../../core/check/verdict.ts';
import { InputError } from '../../core/errors.ts';
import { readLink } from '../../core/formats/link/link.ts';
import { type Counterexample } from '../../state/session/session.ts';
import { type CodeDraft } from '../../state/storage/code-draft.ts';

/** Lines that begin a program in C#, Go, Rust, Swift or Kotlin. */
const OTHER_LANGUAGE = /^\s*(using System\b|package main$|impl Solution\b|(fn|func|fun) \w+\()/m;

/** The page shows its guess beside the code, where a wrong one is seen and can be changed. */
export function automaticJudge(source: string): JudgeName | null {
  return inferJudge(source) ?? guessBaekjoon(source);
}

export function judgeOf({ source, judge }: CodeDraft): JudgeName | null {
  return judge ?? automaticJudge(source);
}

export function languageOf({ source, language }: CodeDraft): Language {
  return language ?? inferLanguage(source);
}

/** New code, for which nothing has been chosen but what the name of its file says. */
export function draftOf(text: string, fileName = ''): CodeDraft {
  // A text box holds only this kind of line end.
  const source = text.replace(/\r\n?/g, '\n');
  const named = languageOfFile(fileName);
  return { source, language: named === inferLanguage(source) ? null : named, judge: null };
}

function isOtherCode(before: string, after: string): boolean {
  // A choice that is made beside an empty box is for whatever comes next.
  if (before.trim() === '') return false;
  if (after.trim() === '') return true;
  const judge = automaticJudge(after);
  if (judge && judge !== automaticJudge(before)) return true;
  const linesOf = (source: string): string[] => source.match(/\S.*/g) ?? [];
  const [lines, kept] = [linesOf(before), new Set(linesOf(after))];
  return lines.filter((line) => !kept.has(line)).length > Math.max(1, lines.length / 2);
}

/** The draft after an edit. A chosen judge and language last only as long as the code that they were chosen for. */
export function edited(draft: CodeDraft, source: string): CodeDraft {
  return isOtherCode(draft.source, source) ? draftOf(source) : { ...draft, source };
}

/** The command that tests the draft once it is saved as `fileName`, if it needs a compiler. */
export function commandFor(draft: CodeDraft): { fileName: string; command: string } | null {
  const [language, judge] = [languageOf(draft), judgeOf(draft)];
  if (!isCompiled(language)) return null;
  const javaName = /\bclass Main\b/.test(draft.source) ? 'Main.java' : 'Solution.java';
  const fileName = language === 'java' ? javaName : 'solution.cpp';
  const flag = judge && judge !== inferJudge(draft.source) ? ` --judge ${judge}` : '';
  return { fileName, command: `mazebreak check ${fileName}${flag}` };
}

/** The draft as something to run. Throws an `InputError` that says what is missing. */
export function programOf(draft: CodeDraft): Program {
  const [{ source }, language, judge] = [draft, languageOf(draft), judgeOf(draft)];
  if (source.trim() === '') throw new InputError('Paste your solution into the box first.');
  if (!draft.language && OTHER_LANGUAGE.test(source)) {
    throw new InputError(
      'Only Python, JavaScript and TypeScript run in the page. See “Another language” below.',
    );
  }
  if (isCompiled(language))
    throw new InputError(`${LANGUAGE_TITLES[language]} needs a compiler: use the command line.`);
  if (!judge) {
    throw new InputError(
      'Choose the judge above. For Google foobar, your function must be named solution or answer, and for LeetCode, shortestPath.',
    );
  }
  return { source, judge, language };
}

/** What the board shows of a verdict, if that names a maze. */
export function counterexampleOf(program: Program, verdict: Verdict): Counterexample | null {
  const { failure, outcome, growth } = verdict;
  if (!failure) return null;
  const puzzle = readLink(failure.link).puzzle;
  return { program, failure, puzzle, ...(outcome === 'slow' && { slowness: { growth } }) };
}
