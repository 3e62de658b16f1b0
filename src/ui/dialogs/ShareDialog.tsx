import { type ReactNode, useState } from 'react';
import { addressOf } from '../../state/address.ts';
import { shownPuzzle } from '../../state/stores.ts';
import { useApp } from '../hooks.ts';
import { CopyField } from './CopyField.tsx';
import { Dialog } from './Dialog.tsx';

export function ShareDialog(): ReactNode {
  const app = useApp();
  const [link] = useState(() => addressOf(shownPuzzle(app), location.href));
  return (
    <Dialog title="Link to this maze">
      <p className="hint">The browser would not let the page copy the link. Copy it from here.</p>
      <CopyField label="Link" text={link} first />
    </Dialog>
  );
}
