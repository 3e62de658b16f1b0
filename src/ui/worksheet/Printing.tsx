import { type ReactNode, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { useApp } from '../hooks.ts';
import { usePart } from '../on-demand/OnDemand.tsx';
import { sheetsInstead } from './sheets-instead.ts';

/**
 * Puts the worksheet in the page while it is being printed. A browser waits for nothing once printing
 * has begun, so the worksheet is drawn at once. Until its code has been fetched, the screen is printed.
 */
export function Printing(): ReactNode {
  const { session } = useApp();
  const [Worksheet] = usePart('Worksheet', false);
  const [printed, setPrinted] = useState<ReactNode>(null);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const show = (): void =>
      flushSync(() =>
        setPrinted(
          sheetsInstead.current ?? (Worksheet && <Worksheet session={session.getState()} />),
        ),
      );
    window.addEventListener('beforeprint', show, { signal });
    window.addEventListener('afterprint', () => setPrinted(null), { signal });
    return () => listening.abort();
  }, [session, Worksheet]);
  return printed;
}
