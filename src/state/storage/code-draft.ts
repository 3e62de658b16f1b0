import { JUDGE_NAMES, type JudgeName } from '../../core/check/judges.ts';
import { type Language, LANGUAGES } from '../../core/check/program.ts';

const KEY = 'mazebreak.code';
/** The drafts that other code has replaced, the latest first. */
const EARLIER_KEY = 'mazebreak.earlier-code';
const MOST_EARLIER = 10;

/** What the user has put into Test my code. A null choice is worked out from the source. */
export interface CodeDraft {
  readonly source: string;
  readonly language: Language | null;
  readonly judge: JudgeName | null;
}

/** The tab's own copy comes first, so two tabs keep a solution each. A new tab begins with the latest. */
const STORAGES = [() => sessionStorage, () => localStorage];

/** Without storage, a value lasts for this visit. */
const unstored = new Map<string, unknown>();

/** Each copy of a value that can be read, the one to prefer first. */
function copiesOf(key: string): unknown[] {
  const stored = STORAGES.map((storage): unknown => {
    try {
      return JSON.parse(storage().getItem(key) ?? '');
    } catch {
      return null;
    }
  });
  return [unstored.get(key), ...stored];
}

/** Returns whether the value will survive a reload. */
function store(key: string, value: unknown): boolean {
  const [isInTab] = STORAGES.map((storage) => {
    try {
      storage().setItem(key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  });
  unstored.set(key, isInTab ? null : value);
  return isInTab;
}

function draftsAmong(values: readonly unknown[]): CodeDraft[] {
  return values.flatMap((value) => {
    const { source, language, judge } = (value ?? {}) as Partial<CodeDraft>;
    if (typeof source !== 'string') return [];
    return {
      source,
      language: LANGUAGES.find((name) => name === language) ?? null,
      judge: JUDGE_NAMES.find((name) => name === judge) ?? null,
    };
  });
}

export function loadCodeDraft(): CodeDraft {
  return draftsAmong(copiesOf(KEY)).at(0) ?? { source: '', language: null, judge: null };
}

/** Returns whether the draft will survive a reload. */
export function saveCodeDraft(draft: CodeDraft): boolean {
  return store(KEY, draft);
}

export function earlierDrafts(): CodeDraft[] {
  return draftsAmong(copiesOf(EARLIER_KEY).find(Array.isArray) ?? []);
}

function saveWithEarlier(draft: CodeDraft, earlier: readonly CodeDraft[]): boolean {
  const others = earlier.filter(({ source }) => source.trim() !== '' && source !== draft.source);
  const isKept = store(EARLIER_KEY, others.slice(0, MOST_EARLIER));
  return saveCodeDraft(draft) && isKept;
}

/** Saves other code, and keeps what it replaces. Returns whether both will survive a reload. */
export function replaceCodeDraft(draft: CodeDraft): boolean {
  return saveWithEarlier(draft, [loadCodeDraft(), ...earlierDrafts()]);
}

/** Brings back the latest draft that was replaced. The present one goes last, so it comes round again. */
export function restoreEarlierDraft(): boolean {
  const [latest, ...rest] = [...earlierDrafts(), loadCodeDraft()];
  return saveWithEarlier(latest, rest);
}
