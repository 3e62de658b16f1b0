import { addressOf } from './address.ts';
import { shownPuzzle, type Stores } from './stores.ts';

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

/** Copies a link to the maze on show. A dialog opens if that fails, or the link is too long to send. */
export async function share(stores: Stores): Promise<void> {
  const link = addressOf(shownPuzzle(stores), location.href);
  const isResult = stores.runs.getState().run.kind === 'maximize';
  const isCopied = await copyText(link);
  if (isCopied)
    stores.notices.getState().tell(isResult ? 'Link to this result copied.' : 'Link copied.');
  if (!isCopied || link.length > MOST_CHAT_CHARACTERS) stores.view.setState({ dialog: 'share' });
}
