import { linkContentOf, puzzleOnShow } from '../../core/formats/link/view.ts';
import { linkOf } from '../shown.ts';
import { contentOrFault } from './drafts.ts';
import { type StoredMaze } from './saved-mazes.ts';

/** The same for two drafts that put the same puzzle on the board, however each is viewed. */
function identityOf({ key, saved }: StoredMaze): string {
  const content = saved && contentOrFault(saved.link);
  return typeof content === 'object' ? linkOf(linkContentOf(puzzleOnShow(content))) : key;
}

/** One group for each distinct maze, in the order given. It reads every link, so it is left to the dialog. */
export function groupedByMaze(drafts: readonly StoredMaze[]): StoredMaze[][] {
  const groups = new Map<string, StoredMaze[]>();
  for (const draft of drafts) {
    const identity = identityOf(draft);
    groups.set(identity, [...(groups.get(identity) ?? []), draft]);
  }
  return [...groups.values()];
}
