import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatNumber } from '../../core/words.ts';
import { linkContentShared } from '../../state/session/links.ts';
import { MOST_CHAT_CHARACTERS } from '../../state/share.ts';
import { addressOf } from '../../state/storage/address.ts';
import { downloadText } from '../download.ts';
import { useApp } from '../hooks.ts';
import { CopyField } from './CopyField.tsx';
import { Dialog } from './Dialog.tsx';

export function ShareDialog(): ReactNode {
  const app = useApp();
  const [link] = useState(() =>
    addressOf(linkContentShared(app.session.getState()), location.href),
  );
  return (
    <Dialog title="Link to this maze">
      {link.length > MOST_CHAT_CHARACTERS ? (
        <>
          <p>
            At {formatNumber(link.length)} characters, this link is too long for chat apps: some
            stop at {formatNumber(MOST_CHAT_CHARACTERS)}. Send the file instead. It opens when
            dropped on this page.
          </p>
          <div className="row">
            <button
              type="button"
              className="primary"
              onClick={() => downloadText(`${link}\n`, 'maze.txt')}
            >
              <Download aria-hidden />
              Download the file
            </button>
          </div>
        </>
      ) : (
        <p className="hint">The browser would not let the page copy the link. Copy it from here.</p>
      )}
      <CopyField label="Link" text={link} first />
    </Dialog>
  );
}
