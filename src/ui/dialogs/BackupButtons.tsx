import { type ReactNode, useRef } from 'react';
import { messageOf } from '../../core/errors.ts';
import { readBackup, writeBackup } from '../../core/formats/backup.ts';
import { checkFileSize } from '../../core/model/limits.ts';
import { count } from '../../core/words.ts';
import { backupOf, mergeBackup, type Merged } from '../../state/storage/backups.ts';
import { askToPersist } from '../../state/storage/saved-mazes.ts';
import { download } from '../download.ts';
import { useApp } from '../hooks.ts';

/** What the dialog says about the last thing done in it. */
export interface Report {
  readonly note?: string;
  readonly error?: string;
}

function reportOf({ added, alreadyHere, refused }: Merged): Report {
  const sentences = [
    `Restored ${count(added, 'maze')}.`,
    alreadyHere > 0 && `Skipped ${count(alreadyHere, 'maze')} that this browser already has.`,
  ];
  const note = sentences.filter(Boolean).join(' ');
  if (refused === 0) return { note };
  const error = `The browser’s storage is full, so ${count(refused, 'maze')} did not fit. Keep the file, make room and restore it again.`;
  return { note, error };
}

export function BackupButtons({ onDone }: { onDone: (report: Report) => void }): ReactNode {
  const { savedMazes } = useApp();
  const picker = useRef<HTMLInputElement>(null);
  const backUp = (): void => {
    try {
      const name = `mazebreak-backup-${new Date().toISOString().slice(0, 10)}.json`;
      download(new Blob([writeBackup(backupOf(savedMazes))], { type: 'application/json' }), name);
      onDone({ note: `The backup is called ${name}.` });
    } catch (error) {
      onDone({ error: messageOf(error) });
    }
  };
  const restore = async (file: File): Promise<void> => {
    try {
      checkFileSize(file.size);
      onDone(reportOf(mergeBackup(savedMazes, readBackup(await file.text()))));
      void askToPersist();
    } catch (error) {
      onDone({ error: `${messageOf(error)} Nothing was restored.` });
    }
  };
  return (
    <>
      <button type="button" onClick={backUp}>
        Back up
      </button>
      <button type="button" onClick={() => picker.current?.click()}>
        Restore
      </button>
      <input
        ref={picker}
        type="file"
        aria-label="Backup file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) void restore(target.files[0]);
          target.value = '';
        }}
      />
    </>
  );
}
