import { type App } from '../state/app.ts';
import { type Incoming } from '../state/session/session.ts';
import { isTyping } from './shortcuts.ts';

/** A longer paste would make a text box crawl, so it is treated as a file. */
export const MOST_TYPED_CHARACTERS = 100_000;

/** Sends what is pasted or dropped on the page to be imported, or to be marked if it is several files. Returns the way to stop. */
export function listenForMazes({ display, dispatch }: App): () => void {
  const take = (event: Event, data: DataTransfer | null): void => {
    if (display.getState().embedded || !data) return;
    const text = data.getData('text/plain');
    const files = [...data.files];
    const [file] = files;
    // A spreadsheet offers a picture of the cells beside their text; a file manager, a name beside the file.
    const incoming: Incoming = file && (files[1] || !/[\t\n]/.test(text.trim())) ? file : text;
    if (incoming === '') return;
    if (typeof incoming === 'string' && isTyping(event.target)) {
      const isNumberField = (event.target as Element).matches('[type="number"], select');
      const isForField = isNumberField
        ? /^\s*[\d.]*\s*$/.test(text.slice(0, 40))
        : text.length <= MOST_TYPED_CHARACTERS;
      if (isForField) return;
    }
    event.preventDefault();
    dispatch({
      type: 'showDialog',
      dialog: files[1] ? { name: 'marks', files } : { name: 'import', incoming },
    });
  };
  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener('paste', (event) => take(event, event.clipboardData), { signal });
  document.addEventListener('drop', (event) => take(event, event.dataTransfer), { signal });
  document.addEventListener(
    'dragover',
    (event) => display.getState().embedded || event.preventDefault(),
    { signal },
  );
  return () => listening.abort();
}
