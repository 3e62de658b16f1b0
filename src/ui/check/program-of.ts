import { type JudgeName } from '../../core/check/judges.ts';
import { inferJudge, inferLanguage, type Program } from '../../core/check/program.ts';
import { InputError } from '../../core/errors.ts';
import { type CodeDraft } from '../../state/storage/code-draft.ts';

/** Lines that begin a program in C, C++, C#, Java, Go or Rust. */
const OTHER_LANGUAGE =
  /^\s*(#include\s*[<"]|using (namespace|System)\b|import java\.|package main\b|public(:| \w+[ [<])|impl Solution\b|fn main\(|func \w+\()/m;

export function judgeOf({ source, judge }: CodeDraft): JudgeName | null {
  return judge ?? inferJudge(source);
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
      'Choose the judge above. The code alone tells it only when the judge calls a function named solution or shortestPath.',
    );
  }
  return { source, judge, language: language ?? inferLanguage(source) };
}
