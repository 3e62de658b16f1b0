import { type App } from '../state/app.ts';
import { type Command, commandFor } from '../state/commands.ts';

const TYPING = 'textarea, select, input:not([type="range"], [type="checkbox"], [type="radio"])';

/** An embedded view keeps to what its author prepared. */
const GROUPS_IN_EMBEDS: readonly Command['group'][] = ['Playback', 'View'];

export function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches(TYPING);
}

/** Runs commands from the keyboard. Returns the way to stop. */
export function listenForShortcuts(app: App): () => void {
  const press = (event: KeyboardEvent): void => {
    const { embedded } = app.display.getState();
    const { dialog } = app.session.getState();
    if (event.defaultPrevented || dialog || isTyping(event.target)) return;
    const command = commandFor(event);
    if (!command || (embedded && !GROUPS_IN_EMBEDS.includes(command.group))) return;
    event.preventDefault();
    command.run(app);
  };
  document.addEventListener('keydown', press);
  return () => document.removeEventListener('keydown', press);
}

/** A key of a command as this keyboard names it. */
export function keyName(key: string): string {
  return key.replace('Mod', /Mac|iP/.test(navigator.userAgent) ? '⌘' : 'Ctrl');
}
