import { BrickWall, Flag, Swords } from 'lucide-react';
import { type ReactNode } from 'react';
import { DEFAULT_SECONDS, isPlain } from '../../core/maximize/settings.ts';
import { playBoard, startNewChallenge } from '../../state/challenges.ts';
import { CommandButton } from '../CommandButton.tsx';
import { useApp, useEditor, useView } from '../hooks.ts';
import { NumberField } from '../NumberField.tsx';
import { thenShowBoard } from '../show-board.ts';

const MOST_SECONDS = 3600;
const SECONDS_TO_WATCH = 15;

export function MaximizeSettings(): ReactNode {
  const app = useApp();
  const { view } = app;
  const seconds = useView((state) => state.seconds);
  const isDepthFirst = useView((state) => state.maximizeMethod === 'dfs');
  const showGains = useView((state) => state.showGains);
  const budget = useEditor(({ puzzle }) => puzzle.rules.budget);
  const against = useEditor(({ puzzle }) => puzzle.rules.against);
  const canWatch = useEditor(({ puzzle }) => isPlain(puzzle));
  const change = useEditor((editor) => editor.changeRules);
  const watch = (isOn: boolean): void =>
    view.setState(
      isOn
        ? { maximizeMethod: 'dfs', seconds: Math.max(seconds, SECONDS_TO_WATCH) }
        : {
            maximizeMethod: 'best',
            seconds: seconds === SECONDS_TO_WATCH ? DEFAULT_SECONDS : seconds,
          },
    );
  return (
    <>
      <div className="fields">
        <NumberField
          label="Wall budget"
          value={budget}
          min={0}
          onCommit={(to) => change({ budget: to })}
          onClear={() => change({ budget: null })}
        />
        <NumberField
          label="Walker breaks"
          value={against}
          min={0}
          onCommit={(to) => change({ against: to })}
        />
        <NumberField
          label="Time limit (s)"
          value={seconds}
          min={1}
          max={MOST_SECONDS}
          onCommit={(to) => view.setState({ seconds: to })}
        />
      </div>
      <label className="check">
        <input
          type="checkbox"
          checked={isDepthFirst && canWatch}
          disabled={!canWatch}
          onChange={(event) => watch(event.target.checked)}
        />
        Watch plain depth-first search
      </label>
      <div className="row">
        <CommandButton name="gains" icon={BrickWall} pressed={showGains} showsBoard />
        <button type="button" onClick={thenShowBoard(() => playBoard(app))}>
          <Flag aria-hidden />
          Play this board
        </button>
        <button type="button" onClick={thenShowBoard(() => startNewChallenge(app))}>
          <Swords aria-hidden />
          New challenge
        </button>
      </div>
    </>
  );
}
