import { Brush, Eraser, Hand, type LucideIcon, Redo2, Slash, Square, Undo2 } from 'lucide-react';
import { type ReactNode } from 'react';
import { type Tool } from '../../state/view.ts';
import { CommandButton } from '../CommandButton.tsx';
import { useEditor, useRun, useView } from '../hooks.ts';

const ICONS: Record<Tool, LucideIcon> = {
  brush: Brush,
  eraser: Eraser,
  line: Slash,
  rectangle: Square,
  pan: Hand,
};

export function Tools(): ReactNode {
  const chosen = useView((view) => view.tool);
  const hasPast = useEditor((editor) => editor.past.length > 0);
  const hasFuture = useEditor((editor) => editor.future.length > 0);
  const isMaximized = useRun((run) => run.kind === 'maximize');
  return (
    <section className="tools" aria-label="Tools">
      <div className="segments">
        {(Object.keys(ICONS) as Tool[]).map((tool) => (
          <CommandButton
            key={tool}
            name={tool}
            icon={ICONS[tool]}
            pressed={tool === chosen}
            iconOnly
          />
        ))}
      </div>
      <CommandButton
        name="undo"
        icon={Undo2}
        className="quiet"
        iconOnly
        disabled={!hasPast && !isMaximized}
      />
      <CommandButton name="redo" icon={Redo2} className="quiet" iconOnly disabled={!hasFuture} />
    </section>
  );
}
