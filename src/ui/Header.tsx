import { Download, Link, Maximize2, Route, Square, Upload } from 'lucide-react';
import { type ReactNode } from 'react';
import { CommandButton } from './CommandButton.tsx';
import { usePlayback, useRun } from './hooks.ts';

export function Header(): ReactNode {
  const isBusy = useRun((run) => run.busy && !(run.kind === 'solve' && run.live && run.answer));
  const isPlaying = usePlayback((playback) => playback.playing);
  return (
    <header>
      <h1>
        <img src="./icon.svg" alt="" width={28} height={28} />
        Mazebreak
      </h1>
      <div className="actions">
        <CommandButton name="solve" icon={Route} className="primary" />
        <CommandButton name="maximize" icon={Maximize2} className="secondary" />
        <CommandButton name="stop" icon={Square} disabled={!isBusy && !isPlaying} />
      </div>
      <div className="files">
        <CommandButton name="import" icon={Upload} className="quiet" />
        <CommandButton name="export" icon={Download} className="quiet" />
        <CommandButton name="share" icon={Link} className="quiet" />
      </div>
    </header>
  );
}
