import { Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { linkContentShared } from '../../state/session/links.ts';
import { puzzleShown } from '../../state/session/shown.ts';
import { addressOf } from '../../state/storage/address.ts';
import { useApp } from '../hooks.ts';
import { CopyField } from './CopyField.tsx';
import { Dialog } from './Dialog.tsx';
import { PictureExport } from './PictureExport.tsx';
import { TextExport } from './TextExport.tsx';

export function ExportDialog(): ReactNode {
  const app = useApp();
  const [session] = useState(app.session.getState);
  const [puzzle] = useState(() => puzzleShown(session));
  const isOpponents = session.view.mode === 'play' && session.view.showsAnswer;
  const [embed] = useState(() => addressOf(linkContentShared(session), location.href, true));
  return (
    <Dialog title="Export">
      {isOpponents && (
        <p>
          This is the maximizer’s maze, and not your attempt. To export yours, press Back to mine
          first.
        </p>
      )}
      <TextExport puzzle={puzzle} />
      <h3>Picture</h3>
      <PictureExport />
      <h3>Worksheet</h3>
      <div className="row">
        <button type="button" onClick={() => window.print()}>
          <Printer aria-hidden />
          Print
        </button>
        <p className="hint">The first page has the maze alone, and the second has its answer.</p>
      </div>
      <h3>For slides and blog posts</h3>
      <CopyField
        label="Embedded view"
        text={`<iframe src="${embed}" title="Maze" width="640" height="520"></iframe>`}
      />
    </Dialog>
  );
}
