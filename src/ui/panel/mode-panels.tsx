import { type ReactNode, useEffect, useState } from 'react';
import { create } from 'zustand';
import { type Mode } from '../../state/session/session.ts';
import { Fault } from '../dialogs/Fault.tsx';
import { SolveOutcome } from '../solve/SolveOutcome.tsx';
import { SolveSettings } from '../solve/SolveSettings.tsx';

interface ModePanel {
  readonly outcome: ReactNode;
  readonly settings: ReactNode;
}

const UNLOADED: ModePanel = {
  outcome: (
    <Fault message="The controls could not be loaded. Your maze is safe: reload the page and try again." />
  ),
  settings: null,
};

// Suspense would hold a part back for 300 ms, however soon it had loaded.
const usePanels = create<Partial<Record<Mode['name'], ModePanel>>>(() => ({
  solve: { outcome: <SolveOutcome />, settings: <SolveSettings /> },
}));

/** Says whether they loaded. A failure is not remembered, since the connection may come back. */
export async function loadPlannerPanels(): Promise<boolean> {
  try {
    usePanels.setState((await import('./planner-panels.tsx')).PLANNER_PANELS);
    return true;
  } catch {
    return false;
  }
}

/** A mode's part of the panel, or undefined while it loads. Each change of mode tries again. */
export function useModePanel(mode: Mode['name']): ModePanel | undefined {
  const panel = usePanels((panels) => panels[mode]);
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    if (!panel) void loadPlannerPanels().then((hasLoaded) => setFailed(!hasLoaded));
  }, [panel, mode]);
  return panel ?? (hasFailed ? UNLOADED : undefined);
}
