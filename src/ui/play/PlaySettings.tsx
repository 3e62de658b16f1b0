import { Dices, Flag, Link, Plus } from 'lucide-react';
import { type ReactNode } from 'react';
import { linkContentOf } from '../../core/formats/link/view.ts';
import { boardOf } from '../../core/model/puzzle.ts';
import { tell } from '../../state/app.ts';
import { randomSeed } from '../../state/commands.ts';
import { nextChallenge } from '../../state/session/play-mode.ts';
import { editedHistory } from '../../state/session/session.ts';
import { copyText } from '../../state/share.ts';
import { addressOf } from '../../state/storage/address.ts';
import { ActionButton } from '../controls/ActionButton.tsx';
import { CommandButton } from '../controls/CommandButton.tsx';
import { TowerSizeField } from '../controls/TowerSizeField.tsx';
import { useApp, useSession } from '../hooks.ts';

export function PlaySettings(): ReactNode {
  const app = useApp();
  const showsGains = useSession(({ options }) => options.showsGains);
  const openNew = (): void =>
    app.dispatch({
      type: 'open',
      content: linkContentOf(nextChallenge(app.session.getState(), randomSeed()), { showsGains }),
    });
  const copyUnplayed = async (): Promise<void> => {
    const { puzzle } = editedHistory(app.session.getState());
    const isCopied = await copyText(addressOf(linkContentOf(boardOf(puzzle)), location.href));
    tell(
      app,
      isCopied
        ? 'Copied a link to the challenge, without your walls.'
        : 'The browser would not let the page copy the link. Press Clear, then Share.',
    );
  };
  return (
    <>
      <div className="fields">
        <TowerSizeField />
        <fieldset className="challenge-kind">
          <legend>New challenges have</legend>
          <KindChoice name="hasCheckpoints" label="Checkpoints" />
          <KindChoice name="hasTeleports" label="Teleports" />
        </fieldset>
      </div>
      <div className="toggles halves">
        <button type="button" onClick={openNew}>
          <Dices aria-hidden />
          New challenge
        </button>
        <ActionButton action={{ type: 'playOwnMaze' }}>
          <Flag aria-hidden />
          Play my maze
        </ActionButton>
        <CommandButton name="gains" icon={Plus} pressed={showsGains} />
        <button type="button" onClick={() => void copyUnplayed()}>
          <Link aria-hidden />
          Share unplayed
        </button>
      </div>
    </>
  );
}

interface KindChoiceProps {
  readonly name: 'hasCheckpoints' | 'hasTeleports';
  readonly label: string;
}

function KindChoice({ name, label }: KindChoiceProps): ReactNode {
  const { dispatch } = useApp();
  const isChosen = useSession(({ options }) => options[name]);
  return (
    <label>
      <input
        type="checkbox"
        checked={isChosen}
        onChange={() => dispatch({ type: 'setOptions', options: { [name]: !isChosen } })}
      />
      {label}
    </label>
  );
}
