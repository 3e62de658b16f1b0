import { type ReactNode } from 'react';
import { type DialogName } from '../../state/view.ts';
import { useView } from '../hooks.ts';
import { ExamplesDialog } from './ExamplesDialog.tsx';
import { ExportDialog } from './ExportDialog.tsx';
import { ImportDialog } from './ImportDialog.tsx';
import { ShareDialog } from './ShareDialog.tsx';
import { ShortcutsDialog } from './ShortcutsDialog.tsx';

const DIALOGS: Record<DialogName, ReactNode> = {
  examples: <ExamplesDialog />,
  export: <ExportDialog />,
  import: <ImportDialog />,
  share: <ShareDialog />,
  shortcuts: <ShortcutsDialog />,
};

export function Dialogs(): ReactNode {
  const name = useView((view) => view.dialog);
  return name && DIALOGS[name];
}
