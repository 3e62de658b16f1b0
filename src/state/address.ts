import { messageOf } from '../core/errors.ts';
import { readLink, writeLink } from '../core/formats/link/link.ts';
import { type Puzzle } from '../core/maze/puzzle.ts';
import { type App } from './app.ts';

/** Safari throws past 100 calls of `replaceState` in 10 s. */
const MS_BETWEEN_WRITES = 250;

type Page = Pick<Window, 'location' | 'history' | 'addEventListener'>;

/** Opens the maze in the address, and from then on keeps the two in step. */
export function followAddress(app: App, page: Page): void {
  let written: Puzzle | null = null;
  let timer: ReturnType<typeof setTimeout> | null = null;

  const write = (): void => {
    const { puzzle, gestureFrom } = app.editor.getState();
    if (timer !== null || gestureFrom || puzzle === written) return;
    written = puzzle;
    timer = setTimeout(() => {
      timer = null;
      write();
    }, MS_BETWEEN_WRITES);
    try {
      page.history.replaceState(null, '', writeLink(puzzle));
    } catch {
      app.notices
        .getState()
        .fail('The browser would not put this maze in the address bar. Use Export to keep it.');
    }
  };

  const read = (isFirst: boolean): void => {
    if (page.location.hash.length <= 1) {
      written = null;
      return write();
    }
    try {
      const puzzle = readLink(page.location.hash);
      if (isFirst) app.editor.setState({ puzzle });
      else app.open(puzzle);
    } catch (error) {
      const shown = isFirst
        ? 'The maze on the board is not the one in the link.'
        : 'Your maze is unchanged.';
      app.notices.getState().fail(`${messageOf(error)} ${shown}`);
    }
    // A damaged link stays in the address bar, to be looked at, until the next edit.
    written = app.editor.getState().puzzle;
  };

  read(true);
  // In a task of its own, so that it does not lengthen the one that ends a stroke.
  app.editor.subscribe(() => setTimeout(write));
  page.addEventListener('hashchange', () => read(false));
}

export const EMBED_PARAMETER = 'embed';

export function addressOf(puzzle: Puzzle, here: string, embedded = false): string {
  const url = new URL(here);
  url.search = embedded ? `${EMBED_PARAMETER}=1` : '';
  url.hash = writeLink(puzzle);
  return url.href;
}
