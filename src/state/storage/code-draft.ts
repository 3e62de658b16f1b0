import { JUDGE_NAMES, type JudgeName } from '../../core/check/judges.ts';
import { type Language, LANGUAGES } from '../../core/check/program.ts';

const KEY = 'mazebreak.code';

/** What the user has put into Test my code. A null choice is worked out from the source. */
export interface CodeDraft {
  readonly source: string;
  readonly language: Language | null;
  readonly judge: JudgeName | null;
}

/** The tab's own copy comes first, so two tabs keep a solution each. A new tab begins with the latest. */
const STORAGES = [() => sessionStorage, () => localStorage];

/** Without storage, the draft lasts for this visit. */
let unstored: CodeDraft | null = null;

function draftIn(storage: () => Storage): CodeDraft | null {
  try {
    const { source, language, judge } = JSON.parse(storage().getItem(KEY) ?? '') as CodeDraft;
    if (typeof source !== 'string') return null;
    return {
      source,
      language: LANGUAGES.find((name) => name === language) ?? null,
      judge: JUDGE_NAMES.find((name) => name === judge) ?? null,
    };
  } catch {
    return null;
  }
}

export function loadCodeDraft(): CodeDraft {
  const stored = STORAGES.map(draftIn).find((draft) => draft !== null);
  return unstored ?? stored ?? { source: '', language: null, judge: null };
}

/** Returns whether the draft will survive a reload. */
export function saveCodeDraft(draft: CodeDraft): boolean {
  const [isInTab] = STORAGES.map((storage) => {
    try {
      storage().setItem(KEY, JSON.stringify(draft));
      return true;
    } catch {
      return false;
    }
  });
  unstored = isInTab ? null : draft;
  return isInTab;
}
