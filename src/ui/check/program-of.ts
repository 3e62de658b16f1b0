import { type JudgeName } from '../../core/check/judges.ts';
import {
  guessBaekjoon,
  inferJudge,
  inferLanguage,
  type Language,
  type Program,
} from '../../core/check/program.ts';
import { InputError } from '../../core/errors.ts';
import { type CodeDraft } from '../../state/storage/code-draft.ts';

/** Lines that begin a program in C, C++, C#, Java, Go or Rust. */
const OTHER_LANGUAGE =
  /^\s*(#include\s*[<"]|using (namespace|System)\b|import java\.|package main\b|public(:| \w+[ [<])|impl Solution\b|fn main\(|func \w+\()/m;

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

/** The draft as something to run. Throws an `InputError` that says what is missing. */
export function programOf(draft: CodeDraft): Program {
  const { source, language } = draft;
  if (source.trim() === '') throw new InputError('Paste your solution into the box first.');
  if (!language && OTHER_LANGUAGE.test(source)) {
    throw new InputError(
      'This looks like neither Python nor JavaScript, and only those run in the page. See “Another language” below.',
    );
  }
  const judge = judgeOf(draft);
  if (!judge) {
    throw new InputError(
      'Choose the judge above. For Google foobar, your function must be named solution, and for LeetCode, shortestPath.',
    );
  }
  return { source, judge, language: languageOf(draft) };
}
