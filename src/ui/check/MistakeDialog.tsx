import { Pause, Play } from 'lucide-react';
import { type CSSProperties, type ReactNode, useEffect, useMemo, useState } from 'react';
import { JUDGES, NO_ROUTE } from '../../core/check/judges.ts';
import { MISTAKES, wrongAnswer, type WrongMethod } from '../../core/check/mistakes.ts';
import { mazeOf } from '../../core/model/maze.ts';
import { capitalized } from '../../core/words.ts';
import type { Counterexample } from '../../state/session/session.ts';
import { StillBoard } from '../Thumbnail.tsx';
import { Dialog } from '../dialogs/Dialog.tsx';
import { useSession } from '../hooks.ts';
import { lastStepOf, type RecordedSearch, recordSearch, sceneAt } from './mistake-playback.ts';
import './check.css';

const MS_A_STEP = 450;

export default function MistakeDialog(): ReactNode {
  const counterexample = useSession((session) => session.counterexample);
  const method = counterexample?.failure.mistake;
  return method ? <SideBySide counterexample={counterexample} method={method} /> : null;
}

function describeAnswer(answer: number): string {
  return answer === NO_ROUTE ? 'It finds no route.' : `It answers ${answer}.`;
}

function SideBySide(props: { counterexample: Counterexample; method: WrongMethod }): ReactNode {
  const { puzzle, program, failure } = props.counterexample;
  const { name, flaws } = props.method;
  const judge = JUDGES[program.judge];
  const [wrong, right] = useMemo(
    () => [recordSearch(puzzle, flaws), recordSearch(puzzle, {})],
    [puzzle, flaws],
  );
  const answer = wrongAnswer(judge, flaws, { maze: mazeOf(puzzle), breaks: failure.breaks });
  const last = Math.max(lastStepOf(wrong), lastStepOf(right));

  const isStill = useSession(({ prefersReducedMotion }) => prefersReducedMotion);
  const [{ step, isPlaying }, setPlayback] = useState({
    step: isStill ? last : 0,
    isPlaying: !isStill,
  });
  useEffect(() => {
    if (!isPlaying) return undefined;
    const next = { step: step + 1, isPlaying: step + 1 < last };
    const timer = setTimeout(setPlayback, MS_A_STEP, next);
    return () => clearTimeout(timer);
  }, [step, isPlaying, last]);

  return (
    <Dialog title={capitalized(MISTAKES[name].title)} wide>
      <p>{MISTAKES[name].explanation}</p>
      <div className="side-by-side">
        <Side title="The mistake" search={wrong} step={step}>
          <span className="fault">{describeAnswer(answer)}</span>
        </Side>
        <Side title="The right search" search={right} step={step}>
          {describeAnswer(failure.expected)}
        </Side>
      </div>
      <div className="row both-searches">
        <button
          type="button"
          className="primary"
          data-first
          onClick={() => setPlayback({ step: step === last ? 0 : step, isPlaying: !isPlaying })}
        >
          {isPlaying ? <Pause aria-hidden /> : <Play aria-hidden />}
          {isPlaying ? 'Pause' : 'Play both'}
        </button>
        <input
          type="range"
          aria-label="Step of both searches"
          min={0}
          max={last}
          value={step}
          style={{ '--filled': `${(100 * step) / last}%` } as CSSProperties}
          onChange={({ target }) => setPlayback({ step: target.valueAsNumber, isPlaying: false })}
        />
      </div>
      <p className="hint">
        Each number is the moves from the start. Cells with a folded corner were reached only after
        a break.{' '}
        {wrong.mistake && 'The crossed cell was flagged too early, which lost the dotted route. '}
        The mistake shown is Mazebreak’s own search, whose answers match yours. It is not your code.
      </p>
    </Dialog>
  );
}

interface SideProps {
  readonly title: string;
  readonly search: RecordedSearch;
  readonly step: number;
  /** Its answer, which shows once it has ended. */
  readonly children: ReactNode;
}

function Side({ title, search, step, children }: SideProps): ReactNode {
  const scene = useMemo(() => sceneAt(search, step), [search, step]);
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <StillBoard scene={scene} label={`${title} on the failing maze`} />
      <p>{step >= lastStepOf(search) ? <strong>{children}</strong> : 'Searching…'}</p>
    </section>
  );
}
