import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { type Incumbent, isLengthProved } from '../../core/maximize/incumbent.ts';
import type { Puzzle } from '../../core/model/puzzle.ts';
import type { Session } from '../../state/session/session.ts';
import { shownOf } from '../../state/session/shown.ts';
import { unitShown } from '../../state/session/shown.ts';
import { ActionButton } from '../controls/ActionButton.tsx';
import { useApp, useSession } from '../hooks.ts';
import { explainProof } from './proof.ts';
import './proof.css';

type Proved = Incumbent & { readonly board: Puzzle };

/** The maze on show, if its length is proved. It is flat, so that an equal one counts as unchanged. */
function provedOnShow(session: Session): Proved | null {
  const { result } = shownOf(session);
  const isWhole = result && !result.trial && session.view.timeline !== 'build';
  return isWhole && isLengthProved(result.incumbent)
    ? { ...result.incumbent, board: result.board }
    : null;
}

/** The argument behind a proved result. The board shows its evidence for as long as it is unfolded. */
export function WhyProved(): ReactNode {
  const proved = useSession(provedOnShow);
  const [isOpen, setOpen] = useState(false);
  const details = useRef<HTMLDetailsElement>(null);
  // What is unfolded may lie below the screen.
  useEffect(() => {
    if (isOpen) details.current?.scrollIntoView({ block: 'nearest' });
  }, [isOpen]);
  if (!proved) return null;
  return (
    <details
      ref={details}
      className="proof"
      open={isOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>Why is this proved?</summary>
      {isOpen && <Explanation proved={proved} />}
    </details>
  );
}

function Explanation({ proved }: { proved: Proved }): ReactNode {
  const { dispatch } = useApp();
  const unit = useSession(unitShown);
  const { lines, equation, marks, walls, topic } = useMemo(
    () => explainProof(proved.board, proved, unit),
    [proved, unit],
  );
  useEffect(() => {
    dispatch({ type: 'showProof', marks: marks ?? null });
    return () => dispatch({ type: 'showProof', marks: null });
  }, [dispatch, marks]);
  return (
    <>
      <ol aria-label="Proof">
        {lines.map((line, at) => (
          <li key={line}>
            {line}
            {at === 0 && equation?.map((form) => <code key={form}> {form}</code>)}
          </li>
        ))}
      </ol>
      <p className="hint">{walls}</p>
      <ActionButton action={{ type: 'showDialog', dialog: { name: 'help', topic } }}>
        Read more in the manual
      </ActionButton>
    </>
  );
}
