import { type ReactNode, useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { useApp } from '../hooks.ts';
import type { Worksheet } from './Worksheet.tsx';

/** The worksheet's code is fetched this long after the page, so that it does not hold up the first answer. */
const LOAD_DELAY_MS = 1000;

/**
 * Puts the worksheet in the page while it is being printed. A browser waits for nothing once printing
 * has begun, so the code must be there already. If it is not, the screen is printed as it is.
 */
export function Printing(): ReactNode {
  const { session } = useApp();
  const [sheet, setSheet] = useState<ReactNode>(null);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const listen = (Sheet: typeof Worksheet): void => {
      const show = (): void => flushSync(() => setSheet(<Sheet session={session.getState()} />));
      window.addEventListener('beforeprint', show, { signal });
      window.addEventListener('afterprint', () => setSheet(null), { signal });
    };
    const load = (): void =>
      void import('./Worksheet.tsx').then(
        (loaded) => listen(loaded.Worksheet),
        () => undefined,
      );
    const timer = setTimeout(load, LOAD_DELAY_MS);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [session]);
  return sheet;
}
