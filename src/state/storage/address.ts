import { messageOf } from '../../core/errors.ts';
import { damagedLink } from '../../core/formats/link/faults.ts';
import { findLink, readLink } from '../../core/formats/link/link.ts';
import { type LinkContent } from '../../core/formats/link/view.ts';
import { type App, fail, tell } from '../app.ts';
import { editedHistory } from '../session/session.ts';
import { isSameContent, linkContentShown, linkOf } from '../shown.ts';
import { type Drafts } from './drafts.ts';

/** Older versions of Safari throw past 100 calls of `replaceState` in 30 s. */
const MS_BETWEEN_WRITES = 350;
export const EMBED_PARAMETER = 'embed';

type Tab = Pick<Window, 'location' | 'history' | 'addEventListener'>;

export function addressOf(content: LinkContent, here: string, embedded = false): string {
  const url = new URL(here);
  url.search = embedded ? `${EMBED_PARAMETER}=1` : '';
  url.hash = linkOf(content);
  return url.href;
}

function isReload(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'reload';
}

/** Shows the link in an embedded view's address, now and whenever it changes. It stores and writes nothing. */
export function followEmbedAddress({ view, dispatch }: App, tab: Tab): void {
  const open = (): void => {
    try {
      const content = readLink(tab.location.hash);
      dispatch({ type: 'open', content });
      // With no buttons to press, a slide that has nothing else to show runs the search itself.
      const { isMaximizing, result, showsGains } = content.view;
      if (isMaximizing && !result && !showsGains) dispatch({ type: 'maximize' });
      view.setState({ embedFault: null });
    } catch (error) {
      dispatch({ type: 'stop' });
      const isCutShort = !findLink(tab.location.hash);
      view.setState({ embedFault: messageOf(isCutShort ? damagedLink() : error) });
    }
  };
  open();
  tab.addEventListener('hashchange', open);
}

/** Opens the maze in the address or the tab's last one, and from then on keeps both in step with what is on show. */
export function followAddress(app: App, tab: Tab, drafts: Drafts): void {
  const { session, dispatch } = app;
  let written: LinkContent | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let writtenAt = -Infinity;

  const write = (isLeaving = false): void => {
    clearTimeout(timer);
    timer = undefined;
    if (editedHistory(session.getState()).gestureFrom) return;
    const content = linkContentShown(session.getState());
    if (!isLeaving && !isSameContent(written, content)) {
      [written, writtenAt] = [content, performance.now()];
      try {
        tab.history.replaceState(null, '', linkOf(content));
      } catch {
        tell(app, 'The address bar would not take this maze. Use Share or Export to send it.');
      }
    }
    drafts.save(tab.location.hash);
  };
  // In a task of its own, so that it does not lengthen the one that ends a stroke.
  const writeSoon = (): void => {
    timer ??= setTimeout(write, Math.max(0, writtenAt + MS_BETWEEN_WRITES - performance.now()));
  };

  const openAddress = (
    hash: string,
    open: (content: LinkContent) => void,
    otherwise: string,
  ): void => {
    written = undefined;
    if (hash.length <= 1) return;
    try {
      open(readLink(hash));
    } catch (error) {
      fail(app, `${messageOf(error)} ${otherwise}`);
    }
    // A damaged link stays in the address bar, to be looked at, until the next change.
    if (hash === tab.location.hash) written = linkContentShown(session.getState());
  };

  const restored = drafts.restore();
  const { contents } = restored;
  dispatch({ type: 'begin', contents });
  drafts.markSaved();
  // A reload may have begun with an address that was replaced a moment later, so the tab's own record wins.
  const isOwnAddress =
    restored.address === tab.location.hash || (restored.address !== null && isReload());
  if (!isOwnAddress) {
    // Over earlier work, a link is a step that Undo takes back.
    const open = (content: LinkContent): void =>
      dispatch(
        contents.length > 0 ? { type: 'open', content } : { type: 'begin', contents: [content] },
      );
    openAddress(tab.location.hash, open, 'The maze on the board is not the one in the link.');
  }
  if (restored.fault) fail(app, restored.fault);
  write();

  session.subscribe(writeSoon);
  tab.addEventListener('hashchange', ({ newURL }) => {
    // What was on show may not have been saved yet.
    drafts.save('');
    // A write that was due may have replaced the new address already.
    const { hash } = new URL(newURL);
    openAddress(hash, (content) => dispatch({ type: 'open', content }), 'Your maze is unchanged.');
    writeSoon();
  });
  tab.addEventListener('pagehide', () => {
    dispatch({ type: 'commit' });
    write(true);
  });
}
