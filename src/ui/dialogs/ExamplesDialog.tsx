import { type ReactNode, useState } from 'react';
import { mazeOf } from '../../core/model/classic.ts';
import { EXAMPLES } from '../../state/examples.ts';
import { useApp } from '../hooks.ts';
import { Thumbnail } from '../Thumbnail.tsx';
import { Dialog } from './Dialog.tsx';

export function ExamplesDialog(): ReactNode {
  const app = useApp();
  const [puzzles] = useState(() => EXAMPLES.map(({ make }) => make()));
  const open = (index: number): void => {
    app.open(puzzles[index]);
    app.notices.getState().tell(EXAMPLES[index].shows);
  };
  return (
    <Dialog title="Examples" wide>
      <ul className="gallery">
        {EXAMPLES.map(({ name, shows }, index) => (
          <li key={name}>
            <button type="button" onClick={() => open(index)}>
              <Thumbnail maze={mazeOf(puzzles[index])} />
              <strong>{name}</strong>
              <span className="hint">{shows}</span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
