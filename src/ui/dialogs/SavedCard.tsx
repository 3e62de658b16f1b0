import { Trash2 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { puzzleOnShow } from '../../core/formats/link/view.ts';
import { type Saved } from '../../core/formats/saved.ts';
import { contentOrFault } from '../../state/storage/drafts.ts';
import { type StoredMaze } from '../../state/storage/saved-mazes.ts';
import { downloadText } from '../download.ts';
import { useApp } from '../hooks.ts';
import { Thumbnail } from '../Thumbnail.tsx';
import { contentsOf } from './level-contents.ts';

function dateOf({ savedAt }: Saved): string {
  return new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

export function titleOf({ saved }: StoredMaze): string {
  return saved ? saved.name || dateOf(saved) : 'Unreadable maze';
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
  const content = useMemo(() => (link === undefined ? fault : contentOrFault(link)), [link, fault]);
  const name = titleOf(item);
  const contents = typeof content === 'string' ? [] : contentsOf(content.puzzle.level);
  return (
    <li>
      {typeof content === 'string' ? (
        <button type="button" onClick={() => downloadText(text, 'unreadable-maze.txt')}>
          <span className="thumbnail" />
          <strong>{name}</strong>
          <span className="fault">{content} Press to download what is stored.</span>
        </button>
      ) : (
        <button type="button" onClick={() => app.dispatch({ type: 'open', content })}>
          <Thumbnail puzzle={puzzleOnShow(content)} />
          <strong>{name}</strong>
          <span className="hint">
            {content.puzzle.level.width}×{content.puzzle.level.height}
            {contents.map((part) => ` · ${part}`)}
            {saved?.name && ` · ${dateOf(saved)}`}
          </span>
        </button>
      )}
      <button type="button" className="remove" aria-label={`Delete ${name}`} onClick={onRemove}>
        <Trash2 aria-hidden />
      </button>
    </li>
  );
}
