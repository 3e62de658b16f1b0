import { type ReactNode, useMemo, useState } from 'react';
import { messageOf } from '../../core/errors.ts';
import { type Reading, readMaze } from '../../core/formats/read.ts';
import { puzzleOf } from '../../core/maze/puzzle.ts';
import { useApp } from '../hooks.ts';
import { Thumbnail } from '../Thumbnail.tsx';
import { Dialog } from './Dialog.tsx';

function attempt(text: string): { reading?: Reading; error?: string } {
  try {
    return text.trim() === '' ? {} : { reading: readMaze(text) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

export function ImportDialog(): ReactNode {
  const app = useApp();
  const [text, setText] = useState('');
  const { reading, error } = useMemo(() => attempt(text), [text]);
  return (
    <Dialog title="Import a maze">
      <label className="field">
        <span>A 0/1 array, rows of # . S F, or a link</span>
        <textarea
          rows={8}
          value={text}
          spellCheck={false}
          data-first
          onChange={(event) => setText(event.target.value)}
        />
      </label>
      {error && (
        <p role="alert" className="fault">
          {error}
        </p>
      )}
      {reading && <Thumbnail maze={reading.maze} />}
      <div className="row end">
        <button
          type="button"
          className="primary"
          disabled={!reading}
          onClick={() => reading && app.open(puzzleOf(reading.maze, { breaks: reading.breaks }))}
        >
          Use this maze
        </button>
      </div>
    </Dialog>
  );
}
