import { type App } from '../state/app.ts';
import { commandFor } from '../state/commands.ts';

const TYPING = 'textarea, select, input:not([type="range"], [type="checkbox"], [type="radio"])';

export function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches(TYPING);
}

/** Runs commands from the keyboard. Returns the way to stop. */
export function listenForShortcuts(app: App): () => void {
  const press = (event: KeyboardEvent): void => {
    const { dialog, embedded } = app.view.getState();
    if (event.defaultPrevented || dialog || isTyping(event.target)) return;
    const command = commandFor(event);
    if (!command || (embedded && command.group !== 'Playback' && command.group !== 'View')) return;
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
