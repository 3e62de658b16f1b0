import { messageOf } from '../core/errors.ts';
import { readLink, writeLink } from '../core/formats/link/link.ts';
import { type Puzzle } from '../core/model/puzzle.ts';
import { type App } from './app.ts';
import { type Drafts } from './drafts.ts';

/** Safari throws past 100 calls of `replaceState` in 10 s. */
const MS_BETWEEN_WRITES = 250;

type Page = Pick<Window, 'location' | 'history' | 'addEventListener'>;

/** Opens the maze in the address or the last draft, and from then on keeps both in step with the editor. */
export function followAddress(app: App, page: Page, drafts: Drafts | null): void {
  const { editor, notices } = app;
  let [shown, stored]: (Puzzle | null)[] = [null, null];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let writtenAt = -Infinity;
  let isLeaving = false;

  const write = (): void => {
    clearTimeout(timer);
    timer = undefined;
    const { puzzle, gestureFrom } = editor.getState();
    if (gestureFrom || (puzzle === shown && puzzle === stored)) return;
    const link = writeLink(puzzle);
    const before = page.location.hash;
    if (puzzle !== shown) {
      writtenAt = performance.now();
      try {
        page.history.replaceState(null, '', link);
      } catch {
        notices
          .getState()
          .tell('The address bar would not take this maze. Use Share or Export to send it.');
      }
    }
    if (puzzle !== stored) drafts?.save(link, isLeaving ? before : page.location.hash);
    shown = stored = puzzle;
  };
  // In a task of its own, so that it does not lengthen the one that ends a stroke.
  const writeSoon = (): void => {
    timer ??= setTimeout(write, Math.max(0, writtenAt + MS_BETWEEN_WRITES - performance.now()));
  };

  const openAddress = (open: (puzzle: Puzzle) => void, otherwise: string): void => {
    shown = null;
    if (page.location.hash.length <= 1) return;
    try {
      open(readLink(page.location.hash));
    } catch (error) {
      notices.getState().fail(`${messageOf(error)} ${otherwise}`);
    }
    // A damaged link stays in the address bar, to be looked at, until the next edit.
    shown = editor.getState().puzzle;
  };

  const last = drafts?.restore();
  if (last) editor.setState({ puzzle: last.puzzle });
  stored = editor.getState().puzzle;
  if (last?.address !== page.location.hash) {
    // Over earlier work, a link is a step that Undo takes back.
    const open = last ? editor.getState().change : (puzzle: Puzzle) => editor.setState({ puzzle });
    openAddress(open, 'The maze on the board is not the one in the link.');
  }
  write();

  editor.subscribe(writeSoon);
  page.addEventListener('hashchange', () => {
    openAddress(app.open, 'Your maze is unchanged.');
    writeSoon();
  });
  page.addEventListener('pagehide', () => {
    // A reload has already read the address, so it is the draft that must be up to date.
    isLeaving = true;
    editor.getState().commit();
    write();
    isLeaving = false;
  });
}

export const EMBED_PARAMETER = 'embed';

export function addressOf(puzzle: Puzzle, here: string, embedded = false): string {
  const url = new URL(here);
  url.search = embedded ? `${EMBED_PARAMETER}=1` : '';
  url.hash = writeLink(puzzle);
  return url.href;
}
