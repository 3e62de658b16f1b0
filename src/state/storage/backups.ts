import type { Backup } from '../../core/formats/backup.ts';
import { writeSaved } from '../../core/formats/saved.ts';
import { itemOf, newKey, type SavedMazes, type StoredKind } from './saved-mazes.ts';

/** What became of the mazes in a backup. */
export interface Merged {
  added: number;
  alreadyHere: number;
  /** Those that storage refused. Restoring again adds them once there is room. */
  refused: number;
}

export function backupOf(savedMazes: SavedMazes): Backup {
  const records = (kind: StoredKind): string[] => savedMazes.list(kind).map(({ text }) => text);
  return { saved: records('saved'), drafts: records('draft') };
}

/** Adds what is missing, each under a new key, so that nothing is ever overwritten or removed. */
export function mergeBackup(savedMazes: SavedMazes, backup: Backup): Merged {
  const merged: Merged = { added: 0, alreadyHere: 0, refused: 0 };
  const drafts = savedMazes.list('draft');
  const records = new Set([...savedMazes.list('saved'), ...drafts].map(({ text }) => text));
  const draftLinks = new Set(drafts.map(({ saved }) => saved?.link));
  const add = (kind: StoredKind, text: string): void => {
    try {
      savedMazes.put({ key: newKey(kind), text });
      records.add(text);
      merged.added++;
    } catch {
      merged.refused++;
    }
  };

  for (const text of backup.saved) {
    if (records.has(text)) merged.alreadyHere++;
    else add('saved', text);
  }
  for (const text of backup.drafts) {
    const { saved } = itemOf('', text);
    if (records.has(text) || (saved && draftLinks.has(saved.link))) merged.alreadyHere++;
    // From a clock that ran ahead, it would pass for the latest work in every new tab.
    else
      add(
        'draft',
        saved ? writeSaved({ ...saved, savedAt: Math.min(saved.savedAt, Date.now()) }) : text,
      );
    draftLinks.add(saved?.link);
  }
  return merged;
}
