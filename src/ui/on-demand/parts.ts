// The parts of the screen that a first Solve does without.

export { AddedWalls } from '../maximize/AddedWalls.tsx';
export { MaximizePanel, MaximizeStep } from '../maximize/MaximizePanel.tsx';
export { describeResultStep } from '../maximize/describe-step.ts';
export { Legs } from '../panel/Legs.tsx';
export { PlayPanel, Scores } from '../play/PlayPanel.tsx';
export { captionOfLeg } from '../solve/captions.ts';
export { BoardSettings } from '../toolbar/BoardSettings.tsx';
export { Palette } from '../toolbar/Palette.tsx';
export { Worksheet } from '../worksheet/Worksheet.tsx';
