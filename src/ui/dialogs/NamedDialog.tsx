import { lazy, type ReactNode } from 'react';
import { type OpenDialog } from '../../state/session/session.ts';
import { CompareDialog } from '../solve/CompareDialog.tsx';
import { ExamplesDialog } from './ExamplesDialog.tsx';
import { ExportDialog } from './ExportDialog.tsx';
import { ImportDialog } from './ImportDialog.tsx';
import { SavedDialog } from './SavedDialog.tsx';
import { ShareDialog } from './ShareDialog.tsx';
import { ShortcutsDialog } from './ShortcutsDialog.tsx';

// Test my code brings its harnesses, which no other dialog needs.
const CheckDialog = lazy(() => import('../check/CheckDialog.tsx'));
const MistakeDialog = lazy(() => import('../check/MistakeDialog.tsx'));

const DIALOGS: Record<OpenDialog['name'], ReactNode> = {
  check: <CheckDialog />,
  mistake: <MistakeDialog />,
  compare: <CompareDialog />,
  examples: <ExamplesDialog />,
  export: <ExportDialog />,
  import: <ImportDialog />,
  share: <ShareDialog />,
  saved: <SavedDialog />,
  shortcuts: <ShortcutsDialog />,
};

export default function NamedDialog({ name }: { name: OpenDialog['name'] }): ReactNode {
  return DIALOGS[name];
}
