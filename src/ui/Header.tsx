import {
  Bookmark,
  BrickWall,
  CircleHelp,
  Download,
  LayoutGrid,
  Link,
  type LucideIcon,
  Route,
  Square,
  Swords,
  Upload,
} from 'lucide-react';
import { type ReactNode } from 'react';
import { isRunning } from '../state/session/runs.ts';
import type { Mode } from '../state/session/view.ts';
import { CommandButton } from './controls/CommandButton.tsx';
import { useSession } from './hooks.ts';

const MODES: readonly [Mode, LucideIcon][] = [
  ['solve', Route],
  ['maximize', BrickWall],
  ['play', Swords],
];

export function Header(): ReactNode {
  const mode = useSession((session) => session.view.mode);
  const canStop = useSession(isRunning);
  return (
    <header>
      <h1>
        <img src="./icon.svg" alt="" width={28} height={28} />
        Mazebreak
      </h1>
      <div className="modes" role="group" aria-label="Modes" tabIndex={-1}>
        <div className="tabs">
          {MODES.map(([name, icon]) => (
            <CommandButton key={name} name={name} icon={icon} pressed={name === mode} />
          ))}
        </div>
        {canStop && <CommandButton name="stop" icon={Square} className="stop" />}
      </div>
      <div className="files">
        <CommandButton name="examples" icon={LayoutGrid} className="quiet" />
        <CommandButton name="saved" icon={Bookmark} className="quiet" />
        <CommandButton name="import" icon={Upload} className="quiet" />
        <CommandButton name="export" icon={Download} className="quiet" />
        <CommandButton name="share" icon={Link} className="quiet" />
        <CommandButton name="help" icon={CircleHelp} className="quiet" />
      </div>
    </header>
  );
}
