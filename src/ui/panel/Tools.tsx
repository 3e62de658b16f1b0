import {
  Brush,
  Eraser,
  Hand,
  type LucideIcon,
  Redo2,
  Slash,
  Square,
  Trash2,
  Undo2,
} from 'lucide-react';
import { type ReactNode } from 'react';
import { editedHistory } from '../../state/session/session.ts';
import { type Tool } from '../../state/view.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import { useSession, useView } from '../hooks.ts';

const ICONS: Record<Tool, LucideIcon> = {
  brush: Brush,
  eraser: Eraser,
  line: Slash,
  rectangle: Square,
  pan: Hand,
};

export function Tools(): ReactNode {
  const chosen = useView((view) => view.tool);
  const canUndo = useSession((session) => editedHistory(session).past.length > 0);
  const canRedo = useSession((session) => editedHistory(session).future.length > 0);
  return (
    <div className="tools">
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
      <CommandButton name="undo" icon={Undo2} className="quiet" iconOnly disabled={!canUndo} />
      <CommandButton name="redo" icon={Redo2} className="quiet" iconOnly disabled={!canRedo} />
      <CommandButton name="clear" icon={Trash2} className="quiet" iconOnly />
    </div>
  );
}
