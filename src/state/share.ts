import { type App, tell } from './app.ts';
import { linkContentShared } from './session/links.ts';
import { addressOf } from './storage/address.ts';

/** The clipboard is missing on plain HTTP, and may refuse anywhere. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** The most that a Discord message holds, which is the least among chat apps. */
export const MOST_CHAT_CHARACTERS = 2000;

/** Copies a link to what is on show. A dialog opens if that fails, or the link is too long to send. */
export async function share(app: App): Promise<void> {
  const content = linkContentShared(app.session.getState());
  const link = addressOf(content, location.href);
  const isCopied = await copyText(link);
  const isPlaying = app.session.getState().view.mode === 'play';
  const [result, maze] = isPlaying
    ? [' to the maximizer’s maze', ' to your attempt']
    : [' to this result', ''];
  const subject = content.view.result ? result : maze;
  if (isCopied) tell(app, `Link${subject} copied.`);
  if (!isCopied || link.length > MOST_CHAT_CHARACTERS)
    app.dispatch({ type: 'showDialog', dialog: { name: 'share' } });
}
