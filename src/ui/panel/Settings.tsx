import { Hash, Layers, Pickaxe, Trash2 } from 'lucide-react';
import { type ReactNode } from 'react';
import { mazeOf } from '../../core/model/classic.ts';
import { resize } from '../../core/model/edits.ts';
import { CommandButton } from '../CommandButton.tsx';
import { useApp, useEditor, useView } from '../hooks.ts';
import { NumberField } from '../NumberField.tsx';

export function BoardSettings(): ReactNode {
  const { edit, editor } = useApp();
  const width = useEditor(({ puzzle }) => mazeOf(puzzle).width);
  const height = useEditor(({ puzzle }) => mazeOf(puzzle).height);
  const breaks = useEditor(({ puzzle }) => puzzle.rules.breaks);
  return (
    <section className="fields" aria-label="Settings">
      <NumberField
        label="Width"
        value={width}
        min={1}
        onCommit={(to) => edit((maze) => resize(maze, to, maze.height))}
      />
      <NumberField
        label="Height"
        value={height}
        min={1}
        onCommit={(to) => edit((maze) => resize(maze, maze.width, to))}
      />
      <NumberField
        label="Breaks"
        value={breaks}
        min={0}
        onCommit={(to) => editor.getState().changeRules({ breaks: to })}
      />
      <CommandButton name="clear" icon={Trash2} iconOnly />
    </section>
  );
}

export function SolveSettings(): ReactNode {
  const showPlanes = useView((view) => view.showPlanes);
  const showDistances = useView((view) => view.showDistances);
  const showWhatIf = useView((view) => view.showWhatIf);
  return (
    <section className="toggles" aria-label="Views of the search">
      <CommandButton name="distances" icon={Hash} pressed={showDistances} />
      <CommandButton name="planes" icon={Layers} pressed={showPlanes} />
      <CommandButton name="whatIf" icon={Pickaxe} pressed={showWhatIf} />
    </section>
  );
}
