import { BrickWall, Trash2 } from 'lucide-react';
import { type ReactNode } from 'react';
import { isLengthProved } from '../../core/maximize/incumbent.ts';
import { mazeOf, puzzleOf } from '../../core/model/classic.ts';
import { boardOf } from '../../core/model/puzzle.ts';
import { count } from '../../core/words.ts';
import { addressOf } from '../../state/address.ts';
import { startNewChallenge } from '../../state/challenges.ts';
import { type Run } from '../../state/run.ts';
import { copyText } from '../../state/share.ts';
import { walkersRoute } from '../../state/walk.ts';
import { CommandButton } from '../CommandButton.tsx';
import { useApp, useEditor, useOpponent, useView } from '../hooks.ts';
import { thenShowBoard } from '../show-board.ts';

function verdict(opponent: Run, cells: number): string {
  if (opponent.kind !== 'maximize') return 'The maximizer has no score.';
  if (!opponent.best || opponent.busy) return 'The maximizer is playing…';
  const lead = opponent.best.route.cells - cells;
  const score = `The maximizer reached ${count(opponent.best.route.cells, 'cell')}${isLengthProved(opponent.best) ? ', proved the most' : ', though more may be possible'}.`;
  if (lead > 0) return `${score} You are ${lead} short.`;
  return `${score} ${lead === 0 ? 'You have matched it!' : `You have beaten it by ${-lead}!`}`;
}

/** Takes the place of the settings while a challenge is on. */
export default function Challenge(): ReactNode {
  const app = useApp();
  const puzzle = useEditor((editor) => editor.puzzle);
  const cells = walkersRoute(mazeOf(puzzle), puzzle.rules.against)?.length ?? 0;
  const words = useOpponent((opponent) => verdict(opponent, cells));
  const showGains = useView((view) => view.showGains);
  const copyUnplayed = async (): Promise<void> => {
    const isCopied = await copyText(addressOf(boardOf(puzzle), location.href));
    const { tell } = app.notices.getState();
    tell(
      isCopied
        ? 'Link to the challenge, without your walls, copied.'
        : 'The page may not copy. Press Clear, then Share.',
    );
  };
  return (
    <section className="challenge" aria-label="Challenge">
      <p aria-live="polite">{words}</p>
      <div className="row">
        <button type="button" className="secondary" onClick={thenShowBoard(app.maximize)}>
          Reveal its maze
        </button>
        <CommandButton name="gains" icon={BrickWall} pressed={showGains} />
      </div>
      <div className="row">
        <button type="button" onClick={thenShowBoard(() => startNewChallenge(app))}>
          New challenge
        </button>
        <button type="button" onClick={() => void copyUnplayed()}>
          Copy unplayed link
        </button>
        <button
          type="button"
          onClick={thenShowBoard(() =>
            app.editor
              .getState()
              .change(puzzleOf(mazeOf(puzzle), { ...puzzle.rules, isChallenge: false })),
          )}
        >
          Leave the challenge
        </button>
        <CommandButton name="clear" icon={Trash2} />
      </div>
    </section>
  );
}
