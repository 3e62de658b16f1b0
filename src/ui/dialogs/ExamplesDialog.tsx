import { type ReactNode, useState } from 'react';
import { type Example, EXAMPLES, openExample } from '../../state/examples.ts';
import type { Mode } from '../../state/session/view.ts';
import { Thumbnail } from '../Thumbnail.tsx';
import { useApp } from '../hooks.ts';
import { Dialog } from './Dialog.tsx';

const HEADINGS: Record<Mode, string> = {
  solve: 'Solve: the shortest route, if walls may be broken',
  maximize: 'Maximize: the walls that make the route longest',
  play: 'Play: beat the maximizer',
};
const CLASSICS = 'Test cases from the classic problem';

function headingOf({ name, mode = 'solve' }: Example): string {
  return name.startsWith('Classic') ? CLASSICS : HEADINGS[mode];
}

export function ExamplesDialog(): ReactNode {
  const app = useApp();
  const [entries] = useState(() =>
    EXAMPLES.map((example) => ({ example, puzzle: example.make() })),
  );
  // The examples of the mode that the user is in come first.
  const headings = new Set([
    HEADINGS[app.session.getState().view.mode],
    ...Object.values(HEADINGS),
    CLASSICS,
  ]);
  return (
    <Dialog title="Examples" wide>
      {[...headings].map((heading) => (
        <section key={heading} className="examples">
          <h3>{heading}</h3>
          <ul className="gallery">
            {entries
              .filter(({ example }) => headingOf(example) === heading)
              .map(({ example, puzzle }) => (
                <li key={example.name}>
                  <button type="button" onClick={() => openExample(app, example, puzzle)}>
                    <Thumbnail puzzle={puzzle} />
                    <strong>{example.name}</strong>
                    <span className="hint">{example.shows}</span>
                  </button>
                </li>
              ))}
          </ul>
        </section>
      ))}
    </Dialog>
  );
}
