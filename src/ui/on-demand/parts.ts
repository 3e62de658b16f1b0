// The parts of the screen that a first Solve does without.

export { MaximizePanel, MaximizeStep } from '../maximize/MaximizePanel.tsx';
export { describeResultStep } from '../maximize/describe-step.ts';
export { PlayPanel, Scores } from '../play/PlayPanel.tsx';
export { BoardSettings } from '../toolbar/BoardSettings.tsx';
export { Palette } from '../toolbar/Palette.tsx';
export { Worksheet } from '../worksheet/Worksheet.tsx';
