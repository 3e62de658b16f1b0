import { BrickWall, Trash2 } from 'lucide-react';
import { type ReactNode } from 'react';
import { isLengthProved } from '../../core/maximize/standing.ts';
import { boardOf } from '../../core/maze/puzzle.ts';
import { count } from '../../core/words.ts';
import { addressOf } from '../../state/address.ts';
import { startNewChallenge } from '../../state/challenges.ts';
import { type Run } from '../../state/run.ts';
import { copyText } from '../../state/share.ts';
import { walkersRoute } from '../../state/walk.ts';
import { CommandButton } from '../CommandButton.tsx';
import { thenShowBoard } from '../show-board.ts';
import { useApp, useEditor, useRival, useView } from '../hooks.ts';

function verdict(rival: Run, cells: number): string {
  if (rival.kind !== 'maximize') return 'The maximizer has no score.';
  if (!rival.best || rival.busy) return 'The maximizer is playing…';
  const lead = rival.best.route.length - cells;
  const score = `The maximizer reached ${count(rival.best.route.length, 'cell')}${isLengthProved(rival.best) ? ', proved the most' : ', though more may be possible'}.`;
  if (lead > 0) return `${score} You are ${lead} short.`;
  return `${score} ${lead === 0 ? 'You have matched it!' : `You have beaten it by ${-lead}!`}`;
}

/** Takes the place of the settings while a challenge is on. */
export default function Challenge(): ReactNode {
  const app = useApp();
  const puzzle = useEditor((editor) => editor.puzzle);
  const cells = walkersRoute(puzzle.maze, puzzle.against)?.length ?? 0;
  const words = useRival((rival) => verdict(rival, cells));
  const showGains = useView((view) => view.showGains);
  const copyUnplayed = async (): Promise<void> => {
    const isCopied = await copyText(addressOf({ ...puzzle, maze: boardOf(puzzle) }, location.href));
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
          onClick={thenShowBoard(() => app.editor.getState().change({ rocks: null }))}
        >
          Leave the challenge
        </button>
        <CommandButton name="clear" icon={Trash2} />
      </div>
    </section>
  );
}
