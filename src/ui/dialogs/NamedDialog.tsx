import { type ReactNode } from 'react';
import { type DialogName } from '../../state/view.ts';
import { CompareDialog } from './CompareDialog.tsx';
import { ExamplesDialog } from './ExamplesDialog.tsx';
import { ExportDialog } from './ExportDialog.tsx';
import { ImportDialog } from './ImportDialog.tsx';
import { ShareDialog } from './ShareDialog.tsx';
import { SavedDialog } from './SavedDialog.tsx';
import { ShortcutsDialog } from './ShortcutsDialog.tsx';

const DIALOGS: Record<DialogName, ReactNode> = {
  compare: <CompareDialog />,
  examples: <ExamplesDialog />,
  export: <ExportDialog />,
  import: <ImportDialog />,
  share: <ShareDialog />,
  savedMazes: <SavedDialog />,
  shortcuts: <ShortcutsDialog />,
};

export default function NamedDialog({ name }: { name: DialogName }): ReactNode {
  return DIALOGS[name];
}
