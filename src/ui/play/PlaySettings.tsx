import { Dices, Flag, Link, Plus } from 'lucide-react';
import { type ReactNode } from 'react';
import { linkContentOf } from '../../core/formats/link/view.ts';
import { boardOf } from '../../core/model/puzzle.ts';
import { newChallenge } from '../../core/play/new-challenge.ts';
import { tell } from '../../state/app.ts';
import { randomSeed } from '../../state/commands.ts';
import { editedHistory } from '../../state/session/session.ts';
import { copyText } from '../../state/share.ts';
import { addressOf } from '../../state/storage/address.ts';
import { ActionButton } from '../controls/ActionButton.tsx';
import { CommandButton } from '../controls/CommandButton.tsx';
import { useApp, useSession } from '../hooks.ts';

export function PlaySettings(): ReactNode {
  const app = useApp();
  const showsGains = useSession(({ options }) => options.showsGains);
  const openNew = (): void =>
    app.dispatch({
      type: 'open',
      content: linkContentOf(newChallenge(randomSeed()), { showsGains }),
    });
  const copyUnplayed = async (): Promise<void> => {
    const { puzzle } = editedHistory(app.session.getState());
    const isCopied = await copyText(addressOf(linkContentOf(boardOf(puzzle)), location.href));
    tell(
      app,
      isCopied
        ? 'Link to the challenge, without your walls, copied.'
        : 'The page may not copy. Press Clear, then Share.',
    );
  };
  return (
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
  );
}
