import { type ReactNode, useMemo } from 'react';
import { addressOf } from '../state/address.ts';
import { useEditor } from './hooks.ts';

/** The way from an embedded board to the whole app. */
export function EmbedLink(): ReactNode {
  const puzzle = useEditor((editor) => editor.puzzle);
  const address = useMemo(() => addressOf(puzzle, location.href), [puzzle]);
  return (
    <a href={address} target="_blank" rel="noreferrer">
      Open in Mazebreak
    </a>
  );
}
