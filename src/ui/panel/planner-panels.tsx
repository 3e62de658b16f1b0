// What Maximize and Play put in the panel. A first Solve does without it.
import { MaximizeOutcome } from '../maximize/MaximizeOutcome.tsx';
import { MaximizeSettings } from '../maximize/MaximizeSettings.tsx';
import { PlayOutcome } from '../play/PlayOutcome.tsx';
import { PlaySettings } from '../play/PlaySettings.tsx';

export const PLANNER_PANELS = {
  maximize: { outcome: <MaximizeOutcome />, settings: <MaximizeSettings /> },
  play: { outcome: <PlayOutcome />, settings: <PlaySettings /> },
};
