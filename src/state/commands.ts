import { mazeOf } from '../core/model/classic.ts';
import { clearWalls } from '../core/model/edits.ts';
import { boardOf } from '../core/model/puzzle.ts';
import { type App } from './app.ts';
import { zoomed } from './camera.ts';
import { share } from './share.ts';
import { type DialogName, FITTED, type Tool, withOtherTheme } from './view.ts';

/** One record an action, so that buttons, keys and the shortcut sheet cannot drift apart. */
export interface Command {
  readonly label: string;
  readonly group: 'Run' | 'Edit' | 'Playback' | 'View' | 'File';
  /** "Mod" is Ctrl, or Command on a Mac. */
  readonly keys: readonly string[];
  readonly run: (app: App) => void;
}

const ZOOM_STEP = 1.5;

function tool(label: string, key: string, name: Tool): Command {
  return { label, group: 'Edit', keys: [key], run: ({ view }) => view.setState({ tool: name }) };
}

function dialog(label: string, key: string, name: DialogName): Command {
  return { label, group: 'File', keys: [key], run: ({ view }) => view.setState({ dialog: name }) };
}

function toggle(
  label: string,
  key: string,
  name: 'showPlanes' | 'showDistances' | 'showWhatIf' | 'showGains',
): Command {
  return {
    label,
    group: 'View',
    keys: [key],
    run: ({ view }) => view.setState((now) => ({ [name]: !now[name] })),
  };
}

function zoom(label: string, keys: string[], factor: number): Command {
  const run = ({ view, editor }: App): void =>
    view.setState(({ camera }) => ({
      camera: zoomed(camera, factor, mazeOf(editor.getState().puzzle)),
    }));
  return { label, group: 'View', keys, run };
}

export const COMMANDS = {
  solve: { label: 'Solve', group: 'Run', keys: ['S'], run: (app) => app.solve() },
  maximize: { label: 'Maximize', group: 'Run', keys: ['M'], run: (app) => app.maximize() },
  stop: { label: 'Stop', group: 'Run', keys: ['Escape'], run: (app) => app.stop() },

  brush: tool('Brush', 'B', 'brush'),
  eraser: tool('Eraser', 'E', 'eraser'),
  line: tool('Line', 'L', 'line'),
  rectangle: tool('Rectangle', 'R', 'rectangle'),
  pan: tool('Pan', 'H', 'pan'),
  undo: {
    label: 'Undo',
    group: 'Edit',
    keys: ['Mod+Z'],
    // The maximizer's maze is what one expects to take back first.
    run: (app) =>
      app.runs.getState().run.kind === 'maximize' ? app.dismissRun() : app.editor.getState().undo(),
  },
  redo: {
    label: 'Redo',
    group: 'Edit',
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    run: ({ editor }) => editor.getState().redo(),
  },
  clear: {
    label: 'Clear',
    group: 'Edit',
    keys: ['Shift+C'],
    run: (app) => {
      const { puzzle } = app.editor.getState();
      app.edit(puzzle.rules.isChallenge ? () => mazeOf(boardOf(puzzle)) : clearWalls);
    },
  },

  play: {
    label: 'Play or pause',
    group: 'Playback',
    keys: ['P'],
    run(app) {
      const { playing, play, pause } = app.playback.getState();
      if (playing) pause();
      else if (app.runs.getState().run.kind === 'none') app.solve();
      else play();
    },
  },
  back: {
    label: 'Step back',
    group: 'Playback',
    keys: [','],
    run: ({ playback }) => playback.getState().stepBy(-1),
  },
  forward: {
    label: 'Step forward',
    group: 'Playback',
    keys: ['.'],
    run: ({ playback }) => playback.getState().stepBy(1),
  },
  rewind: {
    label: 'Back to the beginning',
    group: 'Playback',
    keys: ['['],
    run: ({ playback }) => playback.getState().seek(0),
  },
  skip: {
    label: 'Skip to the end',
    group: 'Playback',
    keys: [']'],
    run: ({ playback }) => playback.getState().seek(Infinity),
  },

  zoomIn: zoom('Zoom in', ['+', '='], ZOOM_STEP),
  zoomOut: zoom('Zoom out', ['-'], 1 / ZOOM_STEP),
  fit: {
    label: 'Fit to screen',
    group: 'View',
    keys: ['0'],
    run: ({ view }) => view.setState({ camera: FITTED }),
  },
  planes: toggle('Planes', 'V', 'showPlanes'),
  distances: toggle('Distances', 'D', 'showDistances'),
  whatIf: toggle('What if', 'W', 'showWhatIf'),
  gains: toggle('One more wall', 'N', 'showGains'),
  compare: dialog('Compare methods', 'K', 'compare'),
  theme: {
    label: 'Switch theme',
    group: 'View',
    keys: ['T'],
    run: ({ view }) => view.setState(withOtherTheme),
  },

  examples: dialog('Examples', 'G', 'examples'),
  savedMazes: dialog('Saved mazes', 'O', 'savedMazes'),
  import: dialog('Import', 'I', 'import'),
  export: dialog('Export', 'X', 'export'),
  share: { label: 'Share', group: 'File', keys: ['C'], run: (app) => void share(app) },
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
