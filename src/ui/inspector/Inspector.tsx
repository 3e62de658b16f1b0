import { ChevronLeft, ChevronRight, Layers, X } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { limitOf, METHOD_LABELS } from '../../core/explain/methods/names.ts';
import type { StepLog } from '../../core/explain/step-log.ts';
import { kindOf } from '../../core/model/kind.ts';
import type { Level } from '../../core/model/level.ts';
import { formatNumber } from '../../core/words.ts';
import type { CommandName } from '../../state/commands.ts';
import { inspectionAt } from '../../state/session/inspection.ts';
import { drawnPosition } from '../../state/session/shown.ts';
import { stepLogOf } from '../../state/session/solve-run.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import { useDisplay, useEdited, useSession } from '../hooks.ts';
import { ResultText } from '../result/ResultCard.tsx';
import { BreaksField, MethodField } from '../solve/SolveFields.tsx';
import { noteOnPlanes } from '../solve/solve-notes.ts';
import { NeighbourTable, QueueTable } from './Tables.tsx';
import { pseudocodeOf } from './pseudocode.ts';
import { describeState, explainMeasures, measuresOf } from './words.ts';
import './inspector.css';

const UNITS: readonly [name: string, back: CommandName, forward: CommandName][] = [
  ['Line', 'back', 'forward'],
  ['State', 'stateBack', 'stateForward'],
  ['Layer', 'layerBack', 'layerForward'],
];

/** The search on the board, one step at a time. It takes the place of the panel, and an embed has it without the settings. */
export default function Inspector(): ReactNode {
  const level = useEdited((puzzle) => puzzle.level);
  const log = useSession(({ solve }) => solve && stepLogOf(solve));
  const last = (log?.steps.length ?? 1) - 1;
  const at = useSession((session) => Math.min(last, Math.floor(drawnPosition(session))));
  const isPlaying = useSession(({ playback }) => playback.isPlaying);
  const refusal = useSession(({ view: { method }, maze }) => {
    const limit = method && limitOf(method, maze.puzzle);
    return limit && `${METHOD_LABELS[method]} ${limit}, so another method is shown.`;
  });
  const isEmbedded = useDisplay(({ embedded }) => embedded);
  const showsPlanes = useSession(({ view }) => view.showsPlanes);
  const planesNote = useSession(noteOnPlanes);
  const { isClassic } = kindOf({ level });
  return (
    <section className="panel inspector" aria-label="Step inspector" tabIndex={-1}>
      {!isEmbedded && (
        <div className="fields">
          <BreaksField />
          <MethodField />
          <CommandButton
            name="planes"
            icon={Layers}
            pressed={showsPlanes && isClassic}
            disabled={!isClassic}
          />
          <CommandButton name="steps" icon={X} label="Close" className="plain" />
        </div>
      )}
      {refusal && <p className="hint">{refusal}</p>}
      <div className="stepping">
        {UNITS.map(([name, back, forward]) => (
          <div key={name} role="group" aria-label={name}>
            <CommandButton
              name={back}
              icon={ChevronLeft}
              label={`Previous ${name.toLowerCase()}`}
              iconOnly
              disabled={at === 0}
            />
            {name}
            <CommandButton
              name={forward}
              icon={ChevronRight}
              label={`Next ${name.toLowerCase()}`}
              iconOnly
              disabled={at === last}
            />
          </div>
        ))}
      </div>
      {log && <Step level={level} log={log} at={at} isSpoken={!isPlaying} />}
      {planesNote && <p className="hint">{planesNote}</p>}
      {!isEmbedded && <ResultText />}
    </section>
  );
}

interface StepProps {
  readonly level: Level;
  readonly log: StepLog;
  readonly at: number;
  readonly isSpoken: boolean;
}

function Step({ level, log, at, isSpoken }: StepProps): ReactNode {
  const inspection = useMemo(() => inspectionAt(log, at), [log, at]);
  const { method, steps, isWhole } = log;
  const { step, current } = inspection;
  const subject = current ?? step;
  const hasFractions = level.hasDiagonals || method === 'astar-euclidean';
  return (
    <>
      <ol className="pseudocode" aria-label="Pseudocode">
        {pseudocodeOf(method).map(({ depth, text, kinds, insteadOf }) => (
          <li
            key={text}
            data-depth={depth}
            aria-current={kinds.includes(step.kind) ? 'step' : undefined}
          >
            {insteadOf && <del>{insteadOf}</del>}
            {insteadOf ? <ins>{text}</ins> : text}
          </li>
        ))}
      </ol>
      <p className="expanding" aria-live={isSpoken ? 'polite' : 'off'} aria-atomic>
        <strong>{describeState(level, method, subject)}</strong>
        <span>
          {subject.kind !== 'giveUp' &&
            measuresOf(method)
              .map(({ name, of }) => `${name} = ${formatNumber(of(subject))}`)
              .join(', ')}
        </span>
      </p>
      {!isWhole && at === steps.length - 1 && (
        <p className="fault">
          The search goes on, but the inspector keeps only its first {formatNumber(steps.length)}{' '}
          steps.
        </p>
      )}
      <div className={hasFractions ? 'tables fractions' : 'tables compact'}>
        <NeighbourTable size={level} method={method} inspection={inspection} />
        <QueueTable size={level} method={method} inspection={inspection} />
      </div>
      <p className="hint">{explainMeasures(method, level)}</p>
    </>
  );
}
