import { type ReactNode, type SyntheticEvent, useEffect, useState } from 'react';
import { create } from 'zustand';
import { messageOf } from '../../core/errors.ts';
import { linkContentShown, linkOf } from '../../state/shown.ts';
import { groupedByMaze } from '../../state/storage/distinct-drafts.ts';
import { askToPersist } from '../../state/storage/persistence.ts';
import { newKey, type SavedMazes, type StoredMaze } from '../../state/storage/saved-mazes.ts';
import { useApp } from '../hooks.ts';
import { BackupButtons, type Report } from './BackupButtons.tsx';
import { Dialog } from './Dialog.tsx';
import { Fault } from './Fault.tsx';
import { SavedCard, titleOf } from './SavedCard.tsx';

/** The records behind one card: the one that it shows, and any older views of the same maze. */
type Card = readonly StoredMaze[];

interface Contents {
  readonly saved: Card[];
  readonly drafts: Card[];
  readonly error?: string;
}

/** The deleted cards, latest last. They are kept outside the dialog, so that closing it does not make a slip final. */
const useDeleted = create<{ readonly deleted: readonly Card[] }>(() => ({ deleted: [] }));

function contentsOf(savedMazes: SavedMazes): Contents {
  try {
    return {
      saved: savedMazes.list('saved').map((item) => [item]),
      drafts: groupedByMaze(savedMazes.list('draft')),
    };
  } catch (error) {
    return { saved: [], drafts: [], error: messageOf(error) };
  }
}

export function SavedDialog(): ReactNode {
  const app = useApp();
  const { savedMazes } = app;
  const [contents, setContents] = useState(() => contentsOf(savedMazes));
  const [name, setName] = useState('');
  const [report, setReport] = useState<Report>({});
  const { deleted } = useDeleted();
  const lastDeleted = deleted.at(-1);

  useEffect(() => {
    const refresh = (): void => setContents(contentsOf(savedMazes));
    window.addEventListener('storage', refresh);
    return () => window.removeEventListener('storage', refresh);
  }, [savedMazes]);

  const show = (latest: Report): void => {
    setReport(latest);
    setContents(contentsOf(savedMazes));
  };
  const change = (action: () => void, note?: string): void => {
    try {
      action();
      show({ note });
    } catch (error) {
      show({ error: messageOf(error) });
    }
  };
  const save = (event: SyntheticEvent): void => {
    event.preventDefault();
    const link = linkOf(linkContentShown(app.session.getState()));
    // A second press of Enter is no second maze.
    if (name.trim() === '' && contents.saved[0]?.[0].saved?.link === link) return;
    change(() => {
      savedMazes.save(newKey('saved'), name.trim() || `Maze ${contents.saved.length + 1}`, link);
      setName('');
      void askToPersist();
    });
  };
  const remove = (card: Card): void =>
    change(
      () => {
        for (const { key } of card) savedMazes.remove(key);
        useDeleted.setState({ deleted: [...deleted, card] });
      },
      `Deleted “${titleOf(card[0])}”.`,
    );
  const putBack = (card: Card): void =>
    change(
      () => {
        for (const item of card) savedMazes.put(item);
        useDeleted.setState({ deleted: deleted.slice(0, -1) });
      },
      `“${titleOf(card[0])}” is back.`,
    );
  const gallery = (cards: Card[]): ReactNode => (
    <ul className="gallery saved">
      {cards.map((card) => (
        <SavedCard key={card[0].key} item={card[0]} onRemove={() => remove(card)} />
      ))}
    </ul>
  );

  return (
    <Dialog title="Saved mazes" wide>
      <form className="fields" onSubmit={save}>
        <label className="field">
          <span>Name for the maze on the board</span>
          <input
            value={name}
            maxLength={100}
            data-first
            onChange={(event) => setName(event.target.value)}
          />
        </label>
        <button type="submit" className="primary">
          Save
        </button>
      </form>
      <p className="hint">
        Mazes that you save stay in this browser, which may clear them if you stay away. Back up
        puts them all in one file.
      </p>
      <div className="shelves">
        {contents.saved.length > 0 && gallery(contents.saved)}
        {contents.drafts.length > 0 && (
          <>
            <h3>Recent work</h3>
            {gallery(contents.drafts)}
          </>
        )}
        <div className="upkeep">
          <div aria-live="polite">{report.note && <p>{report.note}</p>}</div>
          <Fault message={report.error ?? contents.error} />
          <div className="row">
            <BackupButtons onDone={show} />
            {lastDeleted && (
              <button type="button" className="spread" onClick={() => putBack(lastDeleted)}>
                Put back
              </button>
            )}
          </div>
        </div>
      </div>
    </Dialog>
  );
}
