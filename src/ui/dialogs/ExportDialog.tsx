import { type ReactNode, useState } from 'react';
import { linkContentShared } from '../../state/session/links.ts';
import { puzzleShown } from '../../state/session/shown.ts';
import { addressOf } from '../../state/storage/address.ts';
import { SetButton } from '../class-set/SetButton.tsx';
import { useApp } from '../hooks.ts';
import { usePart } from '../on-demand/OnDemand.tsx';
import { PrintButton } from '../worksheet/PrintButton.tsx';
import { refusalToPrint } from '../worksheet/paper.ts';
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
  const [worksheet, hasFailed] = usePart('Worksheet');
  const refusal = hasFailed
    ? 'The worksheet could not be loaded. Reload the page and try again.'
    : refusalToPrint(puzzle.level);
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
        <PrintButton label="Print" disabled={!worksheet || refusal !== null} />
        <SetButton />
      </div>
      <p className="hint">
        {refusal ?? 'Print gives this maze alone on one page, and its answer on the next.'}
      </p>
      <h3>For slides and blog posts</h3>
      <CopyField
        label="Embedded view"
        text={`<iframe src="${embed}" title="Maze" width="640" height="520"></iframe>`}
      />
    </Dialog>
  );
}
