import { type ReactNode } from 'react';
import { useEditor, usePlayback, useRun, useView } from './hooks.ts';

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
  rock: 'Rock',
  yours: 'Your wall',
  gain: 'A wall adds cells',
  seals: 'A wall seals the route',
  tried: 'Path being tried',
  longest: 'Longest so far',
  lost: 'Route that was lost',
  subject: 'Wall or cell being tried',
};

type Mark = keyof typeof MEANINGS;

/** Names the marks that are on the board now. */
export function Legend(): ReactNode {
  const isOver = usePlayback((playback) => playback.position === Infinity);
  const showWhatIf = useView((view) => view.showWhatIf);
  const showGains = useView((view) => view.showGains);
  const isChallenge = useEditor((editor) => editor.puzzle.rules.isChallenge);
  const marks = useRun((run) => {
    if (run.kind === 'none' && showGains) return 'route gain seals';
    if (run.kind === 'none') return isChallenge ? 'rock yours route' : 'start goal wall';
    if (run.kind === 'maximize' && run.activities[0]?.trial) return 'wall tried longest';
    if (run.kind === 'maximize')
      return `wall added route${run.board.rules.against > 0 ? ' broken' : ''}${run.busy ? ' working' : ''}`;
    const route = run.answer?.route ? ` route${run.answer.broken.length > 0 ? ' broken' : ''}` : '';
    if (showWhatIf) return `saving best${route}`;
    const { searches = 1, mistake = null } = run.answer?.effort ?? {};
    if (searches > 1) return isOver ? `wall${route}` : 'wave frontier subject';
    if (mistake && isOver) return `wave wave-broken${route} lost`;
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
