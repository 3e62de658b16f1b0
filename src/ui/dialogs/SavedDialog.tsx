import { type ReactNode, type SyntheticEvent, useEffect, useState } from 'react';
import { messageOf } from '../../core/errors.ts';
import { linkContentShown, linkOf } from '../../state/shown.ts';
import { newKey, type SavedMazes, type StoredMaze } from '../../state/storage/saved-mazes.ts';
import { useApp } from '../hooks.ts';
import { Dialog } from './Dialog.tsx';
import { Fault } from './Fault.tsx';
import { SavedCard } from './SavedCard.tsx';

interface Contents {
  readonly saved: StoredMaze[];
  readonly drafts: StoredMaze[];
  readonly error?: string;
}

function contentsOf(savedMazes: SavedMazes): Contents {
  try {
    return { saved: savedMazes.list('saved'), drafts: savedMazes.list('draft') };
  } catch (error) {
    return { saved: [], drafts: [], error: messageOf(error) };
  }
}

export function SavedDialog(): ReactNode {
  const app = useApp();
  const { savedMazes } = app;
  const [contents, setContents] = useState(() => contentsOf(savedMazes));
  const [name, setName] = useState('');
  const [removed, setRemoved] = useState<StoredMaze[]>([]);

  useEffect(() => {
    const refresh = (): void => setContents(contentsOf(savedMazes));
    window.addEventListener('storage', refresh);
    return () => window.removeEventListener('storage', refresh);
  }, [savedMazes]);

  const change = (action: () => void): void => {
    try {
      action();
      setContents(contentsOf(savedMazes));
    } catch (error) {
      setContents({ ...contentsOf(savedMazes), error: messageOf(error) });
    }
  };
  const save = (event: SyntheticEvent): void => {
    event.preventDefault();
    const link = linkOf(linkContentShown(app.session.getState()));
    // A second press of Enter is no second maze.
    if (name.trim() === '' && contents.saved[0]?.saved?.link === link) return;
    change(() => {
      savedMazes.save(newKey('saved'), name.trim() || `Maze ${contents.saved.length + 1}`, link);
      setName('');
    });
  };
  const remove = (item: StoredMaze): void =>
    change(() => {
      savedMazes.remove(item.key);
      setRemoved([...removed, item]);
    });
  const putBack = (): void =>
    change(() => {
      savedMazes.put(removed[removed.length - 1]);
      setRemoved(removed.slice(0, -1));
    });
  const cards = (items: StoredMaze[]): ReactNode => (
    <ul className="gallery saved">
      {items.map((item) => (
        <SavedCard key={item.key} item={item} onRemove={() => remove(item)} />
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
        {removed.length > 0 && (
          <button type="button" onClick={putBack}>
            Put back
          </button>
        )}
      </form>
      <Fault message={contents.error} />
      {contents.saved.length > 0 ? (
        cards(contents.saved)
      ) : (
        <p className="hint">Mazes that you save stay in this browser.</p>
      )}
      {contents.drafts.length > 0 && (
        <>
          <h3>Recent work</h3>
          {cards(contents.drafts)}
        </>
      )}
    </Dialog>
  );
}
