import { type ReactNode, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { useApp } from '../hooks.ts';
import { sheetsInstead } from './sheets-instead.ts';
import { Worksheet } from './Worksheet.tsx';

/**
 * Puts the worksheet in the page while it is being printed. A browser waits for nothing once printing
 * has begun, so the worksheet is drawn at once, and its code cannot be loaded on demand.
 */
export function Printing(): ReactNode {
  const { session } = useApp();
  const [printed, setPrinted] = useState<ReactNode>(null);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const show = (): void =>
      flushSync(() =>
        setPrinted(sheetsInstead.current ?? <Worksheet session={session.getState()} />),
      );
    window.addEventListener('beforeprint', show, { signal });
    window.addEventListener('afterprint', () => setPrinted(null), { signal });
    return () => listening.abort();
  }, [session]);
  return printed;
}
