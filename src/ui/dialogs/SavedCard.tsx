import { Trash2 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { type LinkContent, puzzleOnShow } from '../../core/formats/link/view.ts';
import type { Saved } from '../../core/formats/saved.ts';
import { boardOf, towersAdded, wallsThatStay } from '../../core/model/puzzle.ts';
import { findRoute, scoredRoute } from '../../core/route/find-route.ts';
import { finish } from '../../core/steps.ts';
import { count, listOf, towerNoun } from '../../core/words.ts';
import { unitOf, viewOf } from '../../state/session/view.ts';
import { contentOrFault, itemOf, type StoredMaze } from '../../state/storage/saved-mazes.ts';
import { Thumbnail } from '../Thumbnail.tsx';
import { downloadText } from '../download.ts';
import { useApp } from '../hooks.ts';
import { routeWords } from '../result/solve-words.ts';
import { contentsOf } from './level-contents.ts';

function dateOf({ savedAt }: Saved): string {
  return new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

export function titleOf({ saved }: StoredMaze): string {
  return saved ? saved.name || dateOf(saved) : 'Unreadable maze';
}

/** A larger search would hold the dialog up. */
const MOST_STATES_SCORED = 1e6;

/** The length by the rules of the mode that the maze was saved in, and what that took. */
function scoreOf(content: LinkContent): string {
  const puzzle = puzzleOnShow(content);
  const { walls, rules } = puzzle;
  const isSolved = viewOf(content).mode === 'solve';
  const breaks = isSolved ? rules.breaks : rules.against;
  if (walls.length * (breaks + 1) > MOST_STATES_SCORED) return 'Too large to score here';
  const route = finish(isSolved ? findRoute(puzzle, breaks) : scoredRoute(puzzle));
  const { headline } = routeWords(route, unitOf(puzzle, content.view), '');
  const counted = towersAdded(
    { ...puzzle, walls: wallsThatStay(boardOf(content.puzzle)) },
    walls,
  ).length;
  const means = [
    counted > 0 && count(counted, towerNoun(rules.footprint)),
    breaks > 0 && `up to ${count(breaks, 'break')}`,
  ].filter((part) => part !== false);
  return means.length > 0 ? `${headline} with ${listOf(means)}` : headline;
}

function Score({ content }: { content: LinkContent }): ReactNode {
  return <span>{useMemo(() => scoreOf(content), [content])}</span>;
}

export function SavedCard({
  item,
  onRemove,
}: {
  item: StoredMaze;
  onRemove: () => void;
}): ReactNode {
  const app = useApp();
  const { key, saved, text } = item;
  const content = useMemo(() => contentOrFault(itemOf(key, text)), [key, text]);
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
          <Score content={content} />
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
