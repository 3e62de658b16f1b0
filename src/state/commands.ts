import { clearWalls } from '../core/model/edits.ts';
import type { App } from './app.ts';
import { FITTED, type Tool, withOtherTheme, zoomed } from './display.ts';
import type { UserAction } from './session/actions.ts';
import { editedHistory, type OpenDialog } from './session/session.ts';
import { share } from './share.ts';

/** One record an action, so that buttons, keys and the shortcut sheet cannot drift apart. */
export interface Command {
  readonly label: string;
  readonly group: 'Run' | 'Edit' | 'Playback' | 'View' | 'Overlays' | 'File';
  /** "Mod" is Ctrl, or Command on a Mac. */
  readonly keys: readonly string[];
  readonly run: (app: App) => void;
}

const ZOOM_STEP = 1.5;

function tool(label: string, key: string, name: Tool): Command {
  return {
    label,
    group: 'Edit',
    keys: [key],
    run: ({ display }) => display.setState({ tool: name }),
  };
}

function send(label: string, group: Command['group'], keys: string[], action: UserAction): Command {
  return { label, group, keys, run: ({ dispatch }) => dispatch(action) };
}

function dialog(label: string, key: string, name: Exclude<OpenDialog['name'], 'compare'>): Command {
  return send(label, 'File', [key], { type: 'showDialog', dialog: { name } });
}

function toggle(
  label: string,
  key: string,
  name: 'showsPlanes' | 'hidesDistances' | 'showsWhatIf' | 'showsGains' | 'showsSteps',
): Command {
  const run = ({ session, dispatch }: App): void =>
    dispatch({ type: 'setView', changes: { [name]: !session.getState().view[name] } });
  return { label, group: 'Overlays', keys: [key], run };
}

function zoom(label: string, keys: string[], factor: number): Command {
  const run = ({ display, session }: App): void =>
    display.setState(({ camera }) => ({
      camera: zoomed(camera, factor, editedHistory(session.getState()).puzzle.level),
    }));
  return { label, group: 'View', keys, run };
}

/** Few enough to be read out to a class. */
const CHALLENGE_SEEDS = 100_000;

export function randomSeed(): number {
  return Math.floor(Math.random() * CHALLENGE_SEEDS);
}

export const COMMANDS = {
  solve: send('Solve', 'Run', ['S'], { type: 'solve' }),
  maximize: send('Maximize', 'Run', ['M'], { type: 'maximize' }),
  play: {
    label: 'Play',
    group: 'Run',
    keys: ['Y'],
    run: ({ dispatch }) => dispatch({ type: 'play', seed: randomSeed() }),
  },
  stop: send('Stop', 'Run', ['Escape'], { type: 'stop' }),
  compare: send('Compare', 'Run', ['K'], { type: 'compare' }),
  check: send('Test my code', 'Run', ['J'], { type: 'showDialog', dialog: { name: 'check' } }),

  brush: tool('Brush', 'B', 'brush'),
  eraser: tool('Eraser', 'E', 'eraser'),
  line: tool('Line', 'L', 'line'),
  rectangle: tool('Rectangle', 'R', 'rectangle'),
  pan: tool('Pan', 'H', 'pan'),
  undo: send('Undo', 'Edit', ['Mod+Z'], { type: 'undo' }),
  redo: send('Redo', 'Edit', ['Mod+Shift+Z', 'Mod+Y'], { type: 'redo' }),
  clear: send('Clear the walls', 'Edit', ['Shift+C'], { type: 'edit', change: clearWalls }),

  replay: send('Replay or pause', 'Playback', ['P'], { type: 'togglePlayback' }),
  back: send('Step back', 'Playback', [','], { type: 'stepBy', steps: -1 }),
  forward: send('Step forward', 'Playback', ['.'], { type: 'stepBy', steps: 1 }),
  stateBack: send('Previous state', 'Playback', ['<'], { type: 'stepOver', unit: 'state', by: -1 }),
  stateForward: send('Next state', 'Playback', ['>'], { type: 'stepOver', unit: 'state', by: 1 }),
  layerBack: send('Previous layer', 'Playback', ['{'], { type: 'stepOver', unit: 'layer', by: -1 }),
  layerForward: send('Next layer', 'Playback', ['}'], { type: 'stepOver', unit: 'layer', by: 1 }),
  rewind: send('Back to the beginning', 'Playback', ['['], { type: 'seek', position: 0 }),
  skip: send('Skip to the end', 'Playback', [']'], { type: 'seek', position: Infinity }),

  zoomIn: zoom('Zoom in', ['+', '='], ZOOM_STEP),
  zoomOut: zoom('Zoom out', ['-'], 1 / ZOOM_STEP),
  fit: {
    label: 'Fit to screen',
    group: 'View',
    keys: ['0'],
    run: ({ display }) => display.setState({ camera: FITTED }),
  },
  theme: {
    label: 'Switch theme',
    group: 'View',
    keys: ['T'],
    run: ({ display }) => display.setState(withOtherTheme),
  },

  distances: toggle('Distances', 'D', 'hidesDistances'),
  planes: toggle('Planes', 'V', 'showsPlanes'),
  whatIf: toggle('What if', 'W', 'showsWhatIf'),
  steps: toggle('Step through', 'Q', 'showsSteps'),
  gains: toggle('Show the gain of each wall', 'N', 'showsGains'),

  examples: dialog('Examples', 'G', 'examples'),
  saved: dialog('Saved', 'O', 'saved'),
  import: dialog('Import', 'I', 'import'),
  export: dialog('Export', 'X', 'export'),
  share: { label: 'Share', group: 'File', keys: ['C'], run: (app) => void share(app) },
  help: dialog('Help', 'F1', 'help'),
  shortcuts: dialog('Keyboard shortcuts', '?', 'shortcuts'),
} satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;

type KeyPress = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

/** A key press as `keys` spells it. Shift is left out where it only serves to type a symbol. */
export function spellKey({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyPress): string {
  const isSymbol = /^[^a-z ]$/i.test(key);
  const name = key === ' ' ? 'Space' : key.length === 1 ? key.toUpperCase() : key;
  // AltGr, which some layouts need for [ and ], arrives as Ctrl and Alt.
  if (isSymbol && altKey) return name;
  const held = [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shiftKey && !isSymbol && 'Shift'];
  return [...held.filter(Boolean), name].join('+');
}

export function commandFor(press: KeyPress): Command | undefined {
  const spelled = spellKey(press);
  return Object.values<Command>(COMMANDS).find(({ keys }) => keys.includes(spelled));
}
