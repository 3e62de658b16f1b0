import { Dices, Flag, Link, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { measureOf } from '../../core/explain/describe.ts';
import { linkContentOf } from '../../core/formats/link/view.ts';
import { areWallsProved } from '../../core/maximize/incumbent.ts';
import { boardOf, towersPlaced } from '../../core/model/puzzle.ts';
import { newChallenge } from '../../core/play/challenge.ts';
import { formatNumber } from '../../core/words.ts';
import { tell } from '../../state/app.ts';
import { randomSeed } from '../../state/commands.ts';
import { currentAnswer, currentSearch, routeScored } from '../../state/session/shown.ts';
import { copyText } from '../../state/share.ts';
import { addressOf } from '../../state/storage/address.ts';
import { ActionButton } from '../controls/ActionButton.tsx';
import { CommandButton } from '../controls/CommandButton.tsx';
import { TowerSizeField } from '../controls/TowerSizeField.tsx';
import { useApp, useEdited, useSession } from '../hooks.ts';

export function Scores(): ReactNode {
  const attempt = useEdited((puzzle) => puzzle);
  const answer = useSession(currentAnswer);
  const isSearching = useSession((session) => !!currentSearch(session)?.job);
  const isRevealed = useSession(({ view }) => view.showsAnswer);
  const route = routeScored(attempt);
  return (
    <>
      <dl className="scores">
        <dt>{attempt.rules.footprint === 1 ? 'Walls' : 'Towers'} left</dt>
        <dd>{formatNumber((attempt.rules.budget ?? 0) - towersPlaced(attempt))}</dd>
        <dt>Your score</dt>
        <dd>{formatNumber(route ? measureOf(route) : 0)}</dd>
        <dt>Score to beat</dt>
        <dd>{answer?.scoreToBeat === undefined ? '…' : formatNumber(answer.scoreToBeat)}</dd>
      </dl>
      <div className="row">
        {answer || isSearching ? (
          <ActionButton
            action={{ type: 'showAnswer', isShown: !isRevealed }}
            className="secondary"
            disabled={!answer}
          >
            {isRevealed ? 'Back to mine' : 'Reveal its maze'}
          </ActionButton>
        ) : (
          <ActionButton action={{ type: 'searchLonger' }} className="primary">
            Let it finish
          </ActionButton>
        )}
        {answer && isRevealed && !isSearching && !areWallsProved(answer.best) && (
          <ActionButton action={{ type: 'searchLonger' }} className="quiet spread">
            Search longer
          </ActionButton>
        )}
      </div>
    </>
  );
}

export function PlayPanel(): ReactNode {
  const app = useApp();
  const showsGains = useSession(({ view }) => view.showsGains);
  const attempt = useEdited((puzzle) => puzzle);
  const [kind, setKind] = useState({ hasCheckpoints: false, hasTeleports: false });
  const openNew = (): void => {
    const challenge = newChallenge(randomSeed(), { ...kind, footprint: attempt.rules.footprint });
    app.dispatch({ type: 'open', content: linkContentOf(challenge, { showsGains }) });
  };
  const copyUnplayed = async (): Promise<void> => {
    const isCopied = await copyText(addressOf(linkContentOf(boardOf(attempt)), location.href));
    tell(
      app,
      isCopied
        ? 'Copied a link to the challenge, without your walls.'
        : 'The browser would not let the page copy the link. Clear the walls under Board, then press Share.',
    );
  };
  const choice = (name: keyof typeof kind, label: string): ReactNode => (
    <label className="check">
      <input
        type="checkbox"
        checked={kind[name]}
        onChange={() => setKind({ ...kind, [name]: !kind[name] })}
      />
      {label}
    </label>
  );
  return (
    <>
      <section className="group" aria-label="Settings" tabIndex={-1}>
        <div className="fields">
          <TowerSizeField />
          <button type="button" onClick={() => void copyUnplayed()}>
            <Link aria-hidden />
            Share the bare level
          </button>
        </div>
        <CommandButton name="gains" icon={Plus} pressed={showsGains} />
      </section>
      <section className="group" aria-label="Another challenge" tabIndex={-1}>
        <div className="toggles halves">
          <button type="button" onClick={openNew}>
            <Dices aria-hidden />
            New challenge
          </button>
          <ActionButton action={{ type: 'playOwnMaze' }}>
            <Flag aria-hidden />
            Play my maze
          </ActionButton>
        </div>
        <fieldset className="row">
          <legend>New challenges have</legend>
          {choice('hasCheckpoints', 'Checkpoints')}
          {choice('hasTeleports', 'Teleports')}
        </fieldset>
        <p className="hint">Your own maze is waiting under Solve and Maximize.</p>
      </section>
    </>
  );
}
