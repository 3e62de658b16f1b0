import { messageOf } from '../../core/errors.ts';
import { readLink } from '../../core/formats/link/link.ts';
import { type LinkContent, linkContentOf, puzzleOnShow } from '../../core/formats/link/view.ts';
import { samePuzzle } from '../../core/model/puzzle.ts';
import { type App, fail } from '../app.ts';
import { type Session } from '../session/session.ts';
import { isSameContent, linkContentShown, linkOf, shownOf } from '../shown.ts';
import { newKey, type StoredMaze, surplusDrafts } from './saved-mazes.ts';

const TAB_KEY = 'mazebreak.tab';

/** A draft as this tab last wrote it. */
interface OwnDraft {
  /** Empty if the tab only found the maze among the drafts, so that an edit must not replace it. */
  readonly key: string;
  readonly link: string;
}

/** What a tab keeps in its own storage, which a reload finds again and a duplicated tab gets a copy of. */
interface TabRecord {
  /** The address that it showed then, which may be older than the drafts. */
  readonly address: string | null;
  /** The user's maze and the challenge. The one on show comes last. */
  readonly drafts: readonly OwnDraft[];
}

export interface Restored extends Pick<TabRecord, 'address'> {
  readonly contents: readonly LinkContent[];
  readonly fault: string | null;
}

/** One of the two things that a tab works on. */
interface Work {
  readonly slot: 'own' | 'challenge';
  readonly opened: number;
  readonly content: LinkContent;
}

/** The user's maze with the best that Maximize has made of it, and the challenge. The one on show comes last. */
function worksIn(session: Session): Work[] {
  const { mode, own, pausedGame, archive } = session;
  const game = mode.name === 'play' ? mode : pausedGame;
  const run =
    mode.name === 'play'
      ? archive.find(
          ({ board }) =>
            board.walls === own.puzzle.walls &&
            board.level === own.puzzle.level &&
            board.rules === own.puzzle.rules,
        )
      : null;
  const aside = linkContentOf(
    own.puzzle,
    run ? { isMaximizing: true, result: run.best.walls } : {},
  );
  const mine: Work = {
    slot: 'own',
    opened: own.opened,
    content: mode.name === 'play' ? aside : linkContentShown(session, shownOf(session, Infinity)),
  };
  if (!game) return [mine];
  const challenge: Work = {
    slot: 'challenge',
    opened: game.attempt.opened,
    content: linkContentShown({ ...session, mode: game }),
  };
  return mode.name === 'play' ? [mine, challenge] : [challenge, mine];
}

/** Keeps this tab's work in storage, and finds the work to come back to. */
export class Drafts {
  private readonly app: App;
  private readonly tabStorage: () => Storage;
  private readonly saved = new Map<Work['slot'], Work & OwnDraft>();
  private inherited: readonly OwnDraft[] = [];
  private recorded = '';
  private complaint: string | null = null;

  /** Merely touching storage can throw, so it is asked for at each use. */
  constructor(app: App, tabStorage: () => Storage) {
    this.app = app;
    this.tabStorage = tabStorage;
  }

  /** This tab's work, or else the latest of any tab. */
  restore(): Restored {
    let stored: StoredMaze[];
    let record: TabRecord | null;
    try {
      stored = this.app.savedMazes.list('draft');
      record = readTabRecord(this.tabStorage().getItem(TAB_KEY), stored);
    } catch {
      // Blocked storage is reported once there is something to lose.
      return { contents: [], address: null, fault: null };
    }
    try {
      if (!record) return { contents: latestWork(stored), address: null, fault: null };
      this.inherited = record.drafts;
      return {
        contents: record.drafts.map(({ link }) => readLink(link)),
        address: record.address,
        fault: null,
      };
    } catch (error) {
      return {
        contents: [],
        address: null,
        fault: `Your last maze could not be read, and is left as it was. ${messageOf(error)}`,
      };
    }
  }

  /** Takes the work that is there now as needing no draft until it changes. */
  markSaved(): void {
    for (const work of worksIn(this.app.session.getState())) {
      const link = linkOf(work.content);
      const key = this.inherited.find((draft) => draft.link === link)?.key ?? '';
      this.saved.set(work.slot, { ...work, key, link });
    }
  }

  save(address: string): void {
    const works = worksIn(this.app.session.getState());
    const changedWorks = works.filter(
      ({ slot, content }) => !isSameContent(this.saved.get(slot)?.content, content),
    );
    const state = `${works.at(-1)?.slot} ${address}`;
    if (changedWorks.length === 0 && state === this.recorded) return;
    try {
      this.recorded = state;
      for (const work of changedWorks) this.store(work);
      const drafts = works
        .flatMap(({ slot }) => this.saved.get(slot) ?? [])
        .map(({ key, link }) => ({ key, link }));
      this.tabStorage().setItem(TAB_KEY, JSON.stringify({ address, drafts } satisfies TabRecord));
      this.complaint = null;
    } catch (error) {
      this.forgetTab();
      if (changedWorks.length === 0 || this.complaint === messageOf(error)) return;
      this.complaint = messageOf(error);
      fail(this.app, `This maze will be lost when the tab is closed. ${this.complaint}`);
    }
  }

  private store(work: Work): void {
    const before = this.saved.get(work.slot);
    const link = linkOf(work.content);
    this.saved.set(work.slot, { ...work, link, key: before?.key ?? '' });
    if (link === before?.link) return;
    const { savedMazes } = this.app;
    const stored = savedMazes.list('draft');
    const holding = (wanted: string | undefined): string | undefined =>
      stored.find(({ saved }) => saved && saved.link === wanted)?.key;
    const previous = holding(before?.link);
    // Another puzzle gets another draft. So does this one if a duplicated tab has written to its draft.
    const mine = before?.opened === work.opened && before.key === previous ? previous : undefined;
    const isSameMaze =
      before !== undefined && samePuzzle(puzzleOnShow(before.content), puzzleOnShow(work.content));
    // A maze that has a draft keeps it, even if Undo or an edit only passes through that maze.
    const found = holding(link) ?? (isSameMaze ? previous : undefined);
    const key = found ?? mine ?? newKey('draft');
    savedMazes.save(key, '', link);
    this.saved.set(work.slot, { ...work, link, key: found && found !== mine ? '' : key });
    const others = stored.filter((other) => other.key !== key);
    for (const surplus of surplusDrafts(link, others)) savedMazes.remove(surplus.key);
  }

  /** An older record must not win over the address bar at the next reload. */
  private forgetTab(): void {
    try {
      this.tabStorage().removeItem(TAB_KEY);
    } catch {
      // Blocked storage holds no record.
    }
  }
}

/** The latest draft. If that is a challenge, the latest of the user's own mazes comes before it. */
function latestWork(stored: readonly StoredMaze[]): LinkContent[] {
  const [latest, ...older] = stored;
  if (!latest) return [];
  if (!latest.saved) throw new Error(latest.fault);
  const content = readLink(latest.saved.link);
  if (!content.puzzle.rules.isChallenge) return [content];
  for (const { saved } of older) {
    const other = saved && contentOrFault(saved.link);
    if (typeof other === 'object' && !other.puzzle.rules.isChallenge) return [other, content];
  }
  return [content];
}

export function contentOrFault(link: string): LinkContent | string {
  try {
    return readLink(link);
  } catch (error) {
    return messageOf(error);
  }
}

function readTabRecord(text: string | null, stored: readonly StoredMaze[]): TabRecord | null {
  if (text?.startsWith('{')) return JSON.parse(text) as TabRecord;
  // The first version held only the key of the tab's draft, and the address.
  const [key, address] = (text ?? '').split(' ');
  const link = stored.find((draft) => draft.key === key)?.saved?.link;
  return link ? { address, drafts: [{ key, link }] } : null;
}
