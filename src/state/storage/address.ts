import { messageOf } from '../../core/errors.ts';
import { damagedLink } from '../../core/formats/link/bytes.ts';
import { findLink, readLink } from '../../core/formats/link/link.ts';
import type { LinkContent } from '../../core/formats/link/view.ts';
import { type App, fail, tell } from '../app.ts';
import { withBudgetCounted } from '../session/budget.ts';
import { committed } from '../session/history.ts';
import { isSameContent, linkContentEdited, linkOf } from '../session/links.ts';
import { editedHistory, type Session, withHistory } from '../session/session.ts';
import type { TabStorage } from './tab-storage.ts';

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
export function followEmbedAddress({ display, dispatch }: App, tab: Tab): void {
  const open = (): void => {
    try {
      const content = readLink(tab.location.hash);
      dispatch({ type: 'open', content });
      // With no buttons to press, a slide that has nothing else to show runs the search itself.
      const { isMaximizing, result, showsGains } = content.view;
      if (isMaximizing && !result && !showsGains) dispatch({ type: 'maximize' });
      display.setState({ embedFault: null });
    } catch (error) {
      dispatch({ type: 'stop' });
      const isCutShort = !findLink(tab.location.hash);
      display.setState({ embedFault: messageOf(isCutShort ? damagedLink() : error) });
    }
  };
  open();
  tab.addEventListener('hashchange', open);
}

/**
 * Opens the maze in the address or the tab's last one, and from then on keeps the address and
 * storage in step with the session.
 */
export function followAddress(app: App, tab: Tab, storage: TabStorage): void {
  const { session, dispatch } = app;
  let latest: { readonly content: LinkContent; readonly link: string } | undefined;
  let addressed: string | null = null;
  let complaint: string | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let writtenAt = -Infinity;

  const linkIn = (state: Session): string => {
    const content = linkContentEdited(state);
    if (!latest || !isSameContent(latest.content, content))
      latest = { content, link: linkOf(content) };
    return latest.link;
  };
  const store = (state: Session): void => {
    try {
      storage.save(state, linkIn(state), tab.location.hash);
      app.storedAnswers.update(session.getState().answers);
      complaint = null;
    } catch (error) {
      if (complaint === messageOf(error)) return;
      complaint = messageOf(error);
      fail(app, `Your latest work will be lost when the tab is closed. ${complaint}`);
    }
  };
  const write = (): void => {
    clearTimeout(timer);
    [timer, writtenAt] = [undefined, performance.now()];
    const state = session.getState();
    if (editedHistory(state).gestureFrom) return;
    try {
      if (addressed !== linkIn(state))
        tab.history.replaceState(null, '', (addressed = linkIn(state)));
    } catch {
      tell(app, 'The address bar would not take this maze. Use Share or Export to send it.');
    }
    store(state);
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
    addressed = null;
    if (hash.length <= 1) return;
    try {
      open(readLink(hash));
    } catch (error) {
      fail(app, `${messageOf(error)} ${otherwise}`);
    }
    // A damaged link stays in the address bar, to be looked at, until the next change.
    if (hash === tab.location.hash) addressed = linkIn(session.getState());
  };

  let restored: ReturnType<TabStorage['restore']> = { address: null, hasWork: false };
  let fault: string | null = null;
  try {
    restored = storage.restore();
  } catch (error) {
    dispatch({ type: 'restore', works: [] });
    fault = `Your last maze could not be read, and is left as it was. ${messageOf(error)}`;
  }
  session.subscribe((now, before) => {
    const [history, earlier] = [editedHistory(now), editedHistory(before)];
    // What leaves the board may not have been stored yet.
    if (
      history.opening !== earlier.opening ||
      history.puzzle.rules.isChallenge !== earlier.puzzle.rules.isChallenge
    )
      store(withHistory(before, committed(earlier)));
    const isPlayingOn = now.playback.isPlaying && before.playback.isPlaying;
    const parts = ['maze', 'challenge', 'answers', 'view', 'solve', 'search'] as const;
    if (
      parts.some((part) => now[part] !== before[part]) ||
      (now.playback !== before.playback && !isPlayingOn)
    )
      writeSoon();
  });
  // A reload may have begun with an address that was replaced a moment later, so the tab's own record wins.
  if (restored.address !== tab.location.hash && (restored.address === null || !isReload())) {
    // Over earlier work, a link is a step that Undo takes back.
    const open = ({ puzzle, view }: LinkContent): void => {
      const content = { puzzle: withBudgetCounted(puzzle), view };
      dispatch(
        restored.hasWork
          ? { type: 'open', content }
          : { type: 'restore', works: [{ content, past: [], isOwnWork: false }] },
      );
    };
    openAddress(tab.location.hash, open, 'The maze on the board is not the one in the link.');
  }
  if (fault) fail(app, fault);
  write();

  tab.addEventListener('hashchange', ({ newURL }) => {
    // A write that was due may have replaced the new address already.
    openAddress(
      new URL(newURL).hash,
      (content) => dispatch({ type: 'open', content }),
      'Your maze is unchanged.',
    );
    writeSoon();
  });
  tab.addEventListener('pagehide', () => {
    dispatch({ type: 'commit' });
    store(session.getState());
  });
}
