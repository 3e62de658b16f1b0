import { type ReactNode } from 'react';
import { sceneOf } from '../board/scene-of.ts';
import { type Session } from '../state/session/session.ts';
import { shownOf } from '../state/shown.ts';
import { useSession } from './hooks.ts';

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

function marksOf(session: Session): Mark[] {
  const shown = shownOf(session, session.playback.position);
  const { route, wave, whatIf, gains, mistake, boxes, ownWalls } = sceneOf(session);
  const answer = shown.kind === 'search' ? shown.run.solved?.answer : null;
  const isTrial = shown.kind === 'maximized' && shown.trial !== null;
  const isAttempt = shown.kind === 'scored' && ownWalls !== null;
  const hasBreaks = answer ? answer.broken.length > 0 : shown.puzzle.rules.against > 0;
  const isPresent: Record<Mark, boolean> = {
    // Beside a search, the line has no room for what the ends say themselves.
    start: !wave && !whatIf && !gains,
    goal: !wave && !whatIf && !gains,
    wall: !isAttempt && !wave && !whatIf,
    rock: isAttempt,
    yours: isAttempt,
    added: shown.kind === 'maximized' && !isTrial,
    wave: wave !== null,
    'wave-broken': wave !== null && wave.recording.mostBreaks > 0,
    frontier: wave !== null && wave.frontier < wave.reached,
    route: route !== null && !isTrial,
    broken: route !== null && hasBreaks,
    working:
      shown.kind === 'maximized' &&
      (shown.run.job?.type === 'search' || shown.moment !== null) &&
      !isTrial,
    subject: wave !== null && boxes.length > 0,
    saving: whatIf !== null,
    best: whatIf !== null,
    gain: gains !== null,
    seals: gains !== null,
    tried: isTrial,
    longest: isTrial,
    lost: mistake !== null,
  };
  return (Object.keys(isPresent) as Mark[]).filter((mark) => isPresent[mark]);
}

/** Names the marks that are on the board now. */
export function Legend(): ReactNode {
  const marks = useSession(marksOf);
  return (
    <ul className="legend" aria-label="Legend">
      {marks.map((mark) => (
        <li key={mark}>
          <i className={mark} />
          {MEANINGS[mark]}
        </li>
      ))}
    </ul>
  );
}
