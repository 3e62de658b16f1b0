import { useEffect, useEffectEvent } from 'react';
import { messageOf } from '../../core/errors.ts';
import { formatNumber, quoted } from '../../core/words.ts';
import { isTyping } from '../shortcuts.ts';
import { MOST_SOURCE_BYTES } from './solution-in.ts';

async function sourceIn(file: File): Promise<string> {
  const subject = `The file ${quoted(file.name)}`;
  if (file.size > MOST_SOURCE_BYTES)
    throw new Error(`${subject} is over the limit of ${formatNumber(MOST_SOURCE_BYTES)} bytes.`);
  const text = await file.text();
  if (text.includes('\0')) throw new Error(`${subject} is not text in UTF-8.`);
  return text;
}

/** Takes a dropped file as the user's code, and keeps the page from importing any paste or drop as a maze. */
export function useIncomingCode(
  onCode: (source: string) => void,
  onFault: (message: string) => void,
): void {
  const drop = useEffectEvent((event: DragEvent): void => {
    event.stopPropagation();
    const file = event.dataTransfer?.files.item(0);
    if (file || !isTyping(event.target)) event.preventDefault();
    if (file) sourceIn(file).then(onCode, (error: unknown) => onFault(messageOf(error)));
  });
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    document.addEventListener('drop', (event) => drop(event), options);
    document.addEventListener('paste', (event) => event.stopPropagation(), options);
    return () => listening.abort();
  }, []);
}
