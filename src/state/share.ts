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

/** Copies a link to the maze on show, or opens a dialog to copy it from. */
export async function share(stores: Stores): Promise<void> {
  const link = addressOf(shownPuzzle(stores), location.href);
  const isResult = stores.runs.getState().run.kind === 'maximize';
  if (await copyText(link))
    stores.notices.getState().tell(isResult ? 'Link to this result copied.' : 'Link copied.');
  else stores.view.setState({ dialog: 'share' });
}
