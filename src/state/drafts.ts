import { messageOf } from '../core/errors.ts';
import { readLink } from '../core/formats/link/link.ts';
import { type Puzzle } from '../core/model/puzzle.ts';
import { type App } from './app.ts';
import { newKey, type StoredMaze } from './saved-mazes.ts';

const TAB_KEY = 'mazebreak.tab';
const MOST_DRAFTS = 20;
/** Of the 5 million or so that storage holds. */
const MOST_DRAFT_CHARACTERS = 2_000_000;

export type DraftPage = Pick<Window, 'sessionStorage' | 'performance'>;

export interface Restored {
  readonly puzzle: Puzzle;
  /** The address that this tab showed when it saved the draft, which may be the older of the two. */
  readonly address: string | null;
}

/** Keeps this tab's maze in storage, and finds the one to come back to. */
export class Drafts {
  private readonly app: App;
  private readonly page: DraftPage;
  private key = newKey('draft');
  private complaint: string | null = null;

  constructor(app: App, page: DraftPage) {
    this.app = app;
    this.page = page;
  }

  /** This tab's draft, or else the latest of any tab. */
  restore(): Restored | null {
    let drafts: StoredMaze[];
    try {
      drafts = this.app.savedMazes.list('draft');
    } catch {
      // Blocked storage is reported once there is something to lose.
      return null;
    }
    const [ownKey, address] = this.tabNote().split(' ');
    const own = drafts.find(({ key }) => key === ownKey);
    const last = own ?? drafts.at(0);
    if (!last) return null;
    try {
      if (!last.saved) throw new Error(last.fault);
      const puzzle = readLink(last.saved.link);
      // A duplicated tab inherits the note, so only a reload may write to the same draft.
      const [visit] = this.page.performance.getEntriesByType(
        'navigation',
      ) as PerformanceNavigationTiming[];
      if (own && visit?.type === 'reload') this.key = own.key;
      return { puzzle, address: own ? address : null };
    } catch (error) {
      this.app.notices
        .getState()
        .fail(`Your last maze could not be read, and is left as it was. ${messageOf(error)}`);
      return null;
    }
  }

  save(link: string, address: string): void {
    try {
      this.app.savedMazes.save(this.key, '', link);
      this.page.sessionStorage.setItem(TAB_KEY, `${this.key} ${address}`);
      this.dropOldest();
      this.complaint = null;
    } catch (error) {
      // An older draft must not win over the address bar at the next reload.
      this.forgetTab();
      if (this.complaint === messageOf(error)) return;
      this.complaint = messageOf(error);
      this.app.notices.getState().fail(`This maze will not outlast the tab. ${this.complaint}`);
    }
  }

  private dropOldest(): void {
    let characters = 0;
    this.app.savedMazes.list('draft').forEach(({ key, text, saved }, index) => {
      const isSurplus = (characters += text.length) > MOST_DRAFT_CHARACTERS || index >= MOST_DRAFTS;
      if (isSurplus && saved && key !== this.key) this.app.savedMazes.remove(key);
    });
  }

  private tabNote(): string {
    try {
      return this.page.sessionStorage.getItem(TAB_KEY) ?? '';
    } catch {
      return '';
    }
  }

  private forgetTab(): void {
    if (this.tabNote()) this.page.sessionStorage.removeItem(TAB_KEY);
  }
}
