import { Trash2 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { messageOf } from '../../core/errors.ts';
import { readLink } from '../../core/formats/link/link.ts';
import { mazeOf } from '../../core/model/classic.ts';
import { type Puzzle } from '../../core/model/puzzle.ts';
import { type StoredMaze } from '../../state/saved-mazes.ts';
import { downloadText } from '../download.ts';
import { useApp } from '../hooks.ts';
import { Thumbnail } from '../Thumbnail.tsx';

function puzzleOrFault(link: string): Puzzle | string {
  try {
    return readLink(link);
  } catch (error) {
    return messageOf(error);
  }
}

export function SavedCard({
  item,
  onRemove,
}: {
  item: StoredMaze;
  onRemove: () => void;
}): ReactNode {
  const app = useApp();
  const { saved, fault = '', text } = item;
  const link = saved?.link;
  const puzzle = useMemo(() => (link === undefined ? fault : puzzleOrFault(link)), [link, fault]);
  const when = new Date(saved?.savedAt ?? 0).toLocaleString(undefined, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const name = saved ? saved.name || when : 'Unreadable maze';
  return (
    <li>
      {typeof puzzle === 'string' ? (
        <button type="button" onClick={() => downloadText(text, 'unreadable-maze.txt')}>
          <span className="thumbnail" />
          <strong>{name}</strong>
          <span className="fault">{puzzle} Press to download what is stored.</span>
        </button>
      ) : (
        <button type="button" onClick={() => app.open(puzzle)}>
          <Thumbnail maze={mazeOf(puzzle)} />
          <strong>{name}</strong>
          <span className="hint">
            {mazeOf(puzzle).width}×{mazeOf(puzzle).height}
            {saved?.name && ` · ${when}`}
          </span>
        </button>
      )}
      <button type="button" className="remove" aria-label={`Delete ${name}`} onClick={onRemove}>
        <Trash2 aria-hidden />
      </button>
    </li>
  );
}
