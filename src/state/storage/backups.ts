import { type Backup } from '../../core/formats/backup.ts';
import { writeSaved } from '../../core/formats/saved.ts';
import { itemOf, newKey, type SavedMazes, type StoredKind, surplusDrafts } from './saved-mazes.ts';

/** What became of the mazes in a backup. */
export interface Merged {
  added: number;
  alreadyHere: number;
  /** Of those added, the drafts that became saved mazes, as they would have pushed other drafts out. */
  promoted: number;
  /** Those that storage refused. Restoring again adds them once there is room. */
  refused: number;
}

export function backupOf(savedMazes: SavedMazes): Backup {
  const records = (kind: StoredKind): string[] => savedMazes.list(kind).map(({ text }) => text);
  return { saved: records('saved'), drafts: records('draft') };
}

/** Adds what is missing, each under a new key, so that nothing is ever overwritten or removed. */
export function mergeBackup(savedMazes: SavedMazes, backup: Backup): Merged {
  const merged: Merged = { added: 0, alreadyHere: 0, promoted: 0, refused: 0 };
  const drafts = savedMazes.list('draft');
  const records = new Set([...savedMazes.list('saved'), ...drafts].map(({ text }) => text));
  const add = (kind: StoredKind, text: string): boolean => {
    try {
      savedMazes.put({ key: newKey(kind), text });
    } catch {
      merged.refused++;
      return false;
    }
    records.add(text);
    merged.added++;
    return true;
  };

  for (const text of backup.saved) {
    if (records.has(text)) merged.alreadyHere++;
    else add('saved', text);
  }
  for (const text of backup.drafts) {
    const draft = itemOf('', text);
    const { saved } = draft;
    if (records.has(text) || (saved && drafts.some((other) => other.saved?.link === saved.link))) {
      merged.alreadyHere++;
    } else if (!saved) {
      add('draft', text);
    } else if (surplusDrafts(text, drafts).length > 0) {
      if (add('saved', text)) merged.promoted++;
    } else {
      // From a clock that ran ahead, it would pass for the latest work in every new tab.
      const savedAt = Math.min(saved.savedAt, Date.now());
      if (add('draft', writeSaved({ ...saved, savedAt }))) drafts.push(draft);
    }
  }
  return merged;
}
