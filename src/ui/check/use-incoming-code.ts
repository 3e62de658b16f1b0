import { useEffect, useEffectEvent } from 'react';
import { isTyping } from '../shortcuts.ts';

/** Takes dropped files as code, and keeps the page from importing any paste or drop as a maze. */
export function useIncomingCode(onFiles: (files: readonly File[]) => void): void {
  const drop = useEffectEvent((event: DragEvent): void => {
    event.stopPropagation();
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0 || !isTyping(event.target)) event.preventDefault();
    if (files.length > 0) onFiles(files);
  });
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    document.addEventListener('drop', (event) => drop(event), options);
    // The code box has its own use for a paste, so that one is stopped only on its way back up.
    document.body.addEventListener('paste', (event) => event.stopPropagation(), {
      signal: listening.signal,
    });
    return () => listening.abort();
  }, []);
}
