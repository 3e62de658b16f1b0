import { type ReactNode, useEffect } from 'react';
import { linkContentOf } from '../../core/formats/link/view.ts';
import type { SolvedPuzzle } from '../../core/jobs/messages.ts';
import { count, formatNumber } from '../../core/words.ts';
import { Thumbnail } from '../Thumbnail.tsx';
import { Dialog } from '../dialogs/Dialog.tsx';
import { Fault } from '../dialogs/Fault.tsx';
import { useApp, useSession } from '../hooks.ts';
import { PrintButton } from '../worksheet/PrintButton.tsx';
import { refusalToPrint } from '../worksheet/paper.ts';
import { sheetsInstead } from '../worksheet/sheets-instead.ts';
import { SetFields } from './SetFields.tsx';
import { SetSheets } from './SetSheets.tsx';
import { showFrom, useClassSet } from './set-store.ts';
import './class-set.css';
import { SelectField } from '../controls/SelectField.tsx';

/** Each is a canvas, and a thousand would be too much for a phone. */
const MOST_SHOWN = 60;

export default function SetDialog(): ReactNode {
  const { request, mazes, fault, firstShown } = useClassSet();
  const fieldFault = useSession(({ notice }) => (notice?.kind === 'error' ? notice.text : null));
  const refusal = mazes && refusalToPrint(mazes[0].puzzle.level);
  const printable = refusal ? null : mazes;
  const { dispatch } = useApp();
  // A number that was refused is no longer the news once another field has changed.
  useEffect(() => dispatch({ type: 'notify', notice: null }), [dispatch, request]);
  useEffect(() => {
    sheetsInstead.current = printable ? (
      <SetSheets request={request} mazes={printable} />
    ) : (
      <p className="worksheet" data-theme="light">
        {refusal ?? 'There is no set to print yet.'}
      </p>
    );
    return () => void (sheetsInstead.current = null);
  }, [request, printable, refusal]);
  return (
    <Dialog title="A set for the class" wide>
      <SetFields request={request} />
      <div className="row">
        <PrintButton label="Print the set" className="primary" disabled={!printable} />
        <p role="status" className="hint">
          {mazes ? summaryOf(mazes) : !fault && 'Making the set…'}
        </p>
      </div>
      <Fault message={fieldFault ?? fault ?? refusal} />
      {mazes && <Gallery mazes={mazes} first={firstShown} />}
    </Dialog>
  );
}

function summaryOf(mazes: readonly SolvedPuzzle[]): string {
  const answers = mazes.map(({ answer }) => answer.route?.cells ?? 0);
  const [least, most] = [Math.min(...answers), Math.max(...answers)];
  const range = (least < most ? `${formatNumber(least)} to ` : '') + count(most, 'cell');
  return `${count(mazes.length, 'worksheet')} and an answer key, with ${mazes.length > 1 ? 'routes' : 'a route'} of ${range}. Press a maze to open it.`;
}

function Gallery({ mazes, first }: { mazes: readonly SolvedPuzzle[]; first: number }): ReactNode {
  const { dispatch } = useApp();
  const firsts = [...mazes.keys()].filter((at) => at % MOST_SHOWN === 0);
  return (
    <>
      {firsts.length > 1 && (
        <SelectField
          label="Mazes in view"
          value={first}
          choices={firsts}
          nameOf={(at) => `${at + 1} to ${Math.min(at + MOST_SHOWN, mazes.length)}`}
          onChange={showFrom}
        />
      )}
      <ul className="gallery set-gallery">
        {mazes.slice(first, first + MOST_SHOWN).map(({ puzzle, answer }, at) => (
          <li key={first + at}>
            <button
              type="button"
              onClick={() => dispatch({ type: 'open', content: linkContentOf(puzzle) })}
            >
              <Thumbnail puzzle={puzzle} />
              <strong>Maze {first + at + 1}</strong>{' '}
              <span className="hint">{count(answer.route?.cells ?? 0, 'cell')}</span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
