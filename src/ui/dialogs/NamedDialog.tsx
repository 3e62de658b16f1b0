import { lazy, type ReactNode } from 'react';
import type { OpenDialog, Session } from '../../state/session/session.ts';
import { useSession } from '../hooks.ts';
import { CompareDialog } from '../solve/CompareDialog.tsx';
import { ExamplesDialog } from './ExamplesDialog.tsx';
import { ExportDialog } from './ExportDialog.tsx';
import { ImportDialog } from './ImportDialog.tsx';
import { SavedDialog } from './SavedDialog.tsx';
import { ShareDialog } from './ShareDialog.tsx';
import './contents.css';

// Test my code brings its harnesses, which no other dialog needs.
const CheckDialog = lazy(() => import('../check/CheckDialog.tsx'));
const MarksDialog = lazy(() => import('../check/MarksDialog.tsx'));
const MistakeDialog = lazy(() => import('../check/MistakeDialog.tsx'));
const SetDialog = lazy(() => import('../class-set/SetDialog.tsx'));
// Help brings the whole manual.
const HelpDialog = lazy(() => import('../help/HelpDialog.tsx'));

function topicFor({ view, solve, counterexample, dialog }: Session): string {
  if (dialog?.name === 'help' && dialog.topic) return dialog.topic;
  if (view.mode === 'play') return 'using#play';
  if (view.mode === 'maximize')
    return view.timeline === 'build' ? 'using#decide-what-to-build-first' : 'using#maximize';
  if (solve?.asked.withSteps) return 'using#step-through-a-search';
  return counterexample ? 'using#test-my-code' : 'using#solve';
}

function HelpOnWhatIsShown(): ReactNode {
  return <HelpDialog topic={useSession(topicFor)} />;
}

const DIALOGS: Record<OpenDialog['name'], ReactNode> = {
  check: <CheckDialog />,
  marks: <MarksDialog />,
  mistake: <MistakeDialog />,
  set: <SetDialog />,
  compare: <CompareDialog />,
  examples: <ExamplesDialog />,
  export: <ExportDialog />,
  import: <ImportDialog />,
  share: <ShareDialog />,
  saved: <SavedDialog />,
  help: <HelpOnWhatIsShown />,
  shortcuts: <HelpDialog topic="keys" />,
};

export default function NamedDialog({ name }: { name: OpenDialog['name'] }): ReactNode {
  return DIALOGS[name];
}
