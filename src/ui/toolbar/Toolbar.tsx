import {
  Brush,
  ChevronDown,
  Eraser,
  Grid3x3,
  type LucideIcon,
  Redo2,
  Slash,
  Square,
  Undo2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { isReadOnly, penOf } from '../../board/scene/viewed-scene.ts';
import type { Tool } from '../../state/display.ts';
import { editedHistory } from '../../state/session/session.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import { Menu } from '../controls/Menu.tsx';
import { useDisplay, useEdited, useSession } from '../hooks.ts';
import { OnDemand } from '../on-demand/OnDemand.tsx';
import { MaterialIcon, nameOfMaterial } from './MaterialIcon.tsx';

const TOOLS: readonly [Tool, LucideIcon][] = [
  ['brush', Brush],
  ['eraser', Eraser],
  ['line', Slash],
  ['rectangle', Square],
];

/** All that changes the board, beside it. */
export function Toolbar(): ReactNode {
  const display = useDisplay((state) => state);
  const { tool, material } = useSession((session) => penOf(session, display));
  const canDraw = useSession((session) => !isReadOnly(session, display));
  const [canUndo, canRedo] = useSession((session) => {
    const { past, future } = editedHistory(session);
    return [past.length > 0, future.length > 0];
  });
  const footprint = useEdited(({ rules }) => rules.footprint);
  return (
    <section className="toolbar" aria-label="Drawing" tabIndex={-1}>
      <Menu
        label={`What to paint: ${nameOfMaterial(material, footprint)}`}
        className="picker"
        disabled={!canDraw}
        face={
          <>
            <MaterialIcon material={material} />
            <span>
              Paint
              <ChevronDown aria-hidden />
            </span>
          </>
        }
      >
        <OnDemand name="Palette" />
      </Menu>
      {TOOLS.map(([name, icon]) => (
        <CommandButton
          key={name}
          name={name}
          icon={icon}
          className="quiet"
          pressed={canDraw && name === tool}
          disabled={!canDraw}
        />
      ))}
      <CommandButton name="undo" icon={Undo2} className="quiet apart" disabled={!canUndo} />
      <CommandButton name="redo" icon={Redo2} className="quiet" disabled={!canRedo} />
      <Menu
        label="Board"
        className="apart board-settings"
        face={
          <>
            <Grid3x3 aria-hidden />
            <span>Board</span>
          </>
        }
      >
        <OnDemand name="BoardSettings" />
      </Menu>
    </section>
  );
}
