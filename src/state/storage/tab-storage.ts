import { writeLink } from '../../core/formats/link/link.ts';
import type { App } from '../app.ts';
import { memoized } from '../memoized.ts';
import { type EditHistory, unpack } from '../session/history.ts';
import { stepShown } from '../session/links.ts';
import type { Work } from '../session/opening.ts';
import { editedHistory, type Session } from '../session/session.ts';
import { contentOf, contentOrFault, newKey, type StoredMaze } from './saved-mazes.ts';

const TAB_KEY = 'mazebreak.tab';
/** Undo reaches this far back after a reload. */
const MOST_STORED_STEPS = 20;
const MOST_STORED_CELLS = 1e6;

/** The user's maze or the challenge, as this tab last wrote it. */
interface Entry {
  /** That of its draft. Empty if it has none of its own, since it is just as it was opened. */
  readonly key: string;
  readonly link: string;
  readonly mapCode?: string | undefined;
  readonly step?: number | null;
  /** The links that Undo leads to, oldest first. */
  readonly past?: readonly string[];
}

/** What a tab keeps in its own storage, which a reload finds again and a duplicated tab gets a copy of. */
interface TabRecord {
  /** The address that it showed then, which may be older than the entries. */
  readonly address: string | null;
  /** The one on show comes last. */
  readonly drafts: readonly Entry[];
}

const linkOfStep = memoized((step: EditHistory['past'][number]): string =>
  writeLink(unpack(step).puzzle),
);

function pastLinks({ past, puzzle, opening }: EditHistory): string[] {
  const most = Math.min(MOST_STORED_STEPS, Math.floor(MOST_STORED_CELLS / puzzle.walls.length));
  const steps = past.slice(past.findLastIndex((step) => step.opening !== opening) + 1);
  return steps.slice(Math.max(0, steps.length - most)).map(linkOfStep);
}

function workIn({ key, link, mapCode, step, past = [] }: Entry): Work {
  const { puzzle, view } = contentOf({ link, mapCode });
  return {
    content: { puzzle, view: { ...view, step: step ?? null } },
    past: past.map((earlier) => contentOf({ link: earlier, mapCode }).puzzle),
    isOwnWork: key !== '',
  };
}

/** The latest draft. If that is a challenge, the latest of the user's own mazes comes before it. */
function latestEntries(drafts: readonly StoredMaze[]): Entry[] {
  const [latest, ...older] = drafts;
  if (!latest) return [];
  if (!latest.saved) throw new Error(latest.fault);
  const isOwnMaze = (draft: StoredMaze): boolean => {
    const content = contentOrFault(draft);
    return typeof content === 'object' && !content.puzzle.rules.isChallenge;
  };
  const entries = [isOwnMaze(latest) ? undefined : older.find(isOwnMaze)?.saved, latest.saved];
  return entries.flatMap((saved) =>
    saved ? { key: '', link: saved.link, mapCode: saved.mapCode } : [],
  );
}

/** Keeps a tab's workspace in storage: all of it for a reload, and the user's own work as drafts. */
export class TabStorage {
  private readonly app: App;
  private readonly tabStorage: () => Storage;
  /** By whether it is the challenge. */
  private readonly entries = new Map<boolean, Entry>();
  /** By history and opening, the draft that this tab writes to, and what it last wrote there. */
  private readonly drafts = new Map<string, Pick<Entry, 'key' | 'link'>>();

  constructor(app: App, tabStorage: () => Storage) {
    this.app = app;
    this.tabStorage = tabStorage;
  }

  /** Opens this tab's work, or else the latest of any tab. Throws if that cannot be read. */
  restore(): { readonly address: string | null; readonly hasWork: boolean } {
    const record = this.read();
    const works = record.drafts.map(workIn);
    record.drafts.forEach((entry, at) => {
      const { isChallenge } = works[at].content.puzzle.rules;
      this.entries.set(isChallenge, entry);
      if (entry.key) this.drafts.set(`${isChallenge} 0`, entry);
    });
    this.app.dispatch({ type: 'restore', works });
    return { address: record.address, hasWork: works.length > 0 };
  }

  private read(): TabRecord {
    let text: string | null;
    let drafts: StoredMaze[];
    try {
      text = this.tabStorage().getItem(TAB_KEY);
      drafts = this.app.savedMazes.list('draft');
    } catch {
      // Blocked storage is reported once there is something to lose.
      return { address: null, drafts: [] };
    }
    return text?.startsWith('{')
      ? (JSON.parse(text) as TabRecord)
      : { address: null, drafts: latestEntries(drafts) };
  }

  /** `link` is that of the session's puzzle. Throws if the user's work could not be stored. */
  save(session: Session, link: string, address: string): void {
    const history = editedHistory(session);
    const { mapCode, rules } = history.puzzle;
    const id = `${rules.isChallenge} ${history.opening}`;
    const key = history.isOwnWork ? this.draftKey(id) : '';
    // Set anew, so that it comes last.
    this.entries.delete(rules.isChallenge);
    this.entries.set(rules.isChallenge, {
      key,
      link,
      mapCode,
      step: stepShown(session),
      past: pastLinks(history),
    });
    this.writeRecord({ address, drafts: [...this.entries.values()] });
    const draft = this.drafts.get(id);
    if (key && (draft?.key !== key || draft.link !== link)) {
      this.app.savedMazes.save(key, { name: '', link, mapCode });
      this.drafts.set(id, { key, link });
    }
  }

  /** A duplicated tab may have written to the draft, which is then no longer this tab's. */
  private draftKey(id: string): string {
    const draft = this.drafts.get(id);
    const stored = draft && this.app.savedMazes.get(draft.key);
    return draft && (!stored || stored.saved?.link === draft.link) ? draft.key : newKey('draft');
  }

  private writeRecord(record: TabRecord): void {
    try {
      // If the new one does not fit, the old one must not win over the address bar.
      this.tabStorage().removeItem(TAB_KEY);
      this.tabStorage().setItem(TAB_KEY, JSON.stringify(record));
    } catch {
      // A reload then opens the address.
    }
  }
}
