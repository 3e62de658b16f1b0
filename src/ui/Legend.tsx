import { type ReactNode } from 'react';
import { usePlayback, useRun, useView } from './hooks.ts';

const MEANINGS = {
  start: 'Start',
  goal: 'Goal',
  wall: 'Wall',
  added: 'Added wall',
  route: 'Route',
  broken: 'Broken wall',
  wave: 'Reached',
  'wave-broken': 'Reached after a break',
  frontier: 'Frontier',
  working: 'At work here',
  saving: 'Saves cells if broken',
  best: 'Best wall',
};

type Mark = keyof typeof MEANINGS;

/** Names the marks that are on the board now. */
export function Legend(): ReactNode {
  const isOver = usePlayback((playback) => playback.position === Infinity);
  const showWhatIf = useView((view) => view.showWhatIf);
  const marks = useRun((run) => {
    if (run.kind === 'none') return 'start goal wall';
    if (run.kind === 'maximize') return `wall added route${run.busy ? ' working' : ''}`;
    const route = run.answer?.route ? ` route${run.answer.broken.length > 0 ? ' broken' : ''}` : '';
    if (showWhatIf) return `saving best${route}`;
    return `wave${run.answer?.breaks === 0 ? '' : ' wave-broken'}${isOver ? route : ' frontier'}`;
  });
  return (
    <ul className="legend" aria-label="Legend">
      {(marks.split(' ') as Mark[]).map((mark) => (
        <li key={mark}>
          <i className={mark} />
          {MEANINGS[mark]}
        </li>
      ))}
    </ul>
  );
}
