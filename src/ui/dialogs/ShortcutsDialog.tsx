import { type ReactNode } from 'react';
import { BOARD_KEYS } from '../../board/keyboard.ts';
import { type Command, COMMANDS } from '../../state/commands.ts';
import { keyName } from '../shortcuts.ts';
import { Dialog } from './Dialog.tsx';

const commands = Object.values<Command>(COMMANDS);
const GROUPS = [
  ...[...new Set(commands.map(({ group }) => group))].map((title) => ({
    title,
    entries: commands.filter(({ group }) => group === title),
  })),
  { title: 'On the board', entries: BOARD_KEYS },
];

export function ShortcutsDialog(): ReactNode {
  return (
    <Dialog title="Keyboard shortcuts" wide>
      <div className="shortcuts">
        {GROUPS.map(({ title, entries }) => (
          <section key={title}>
            <h3>{title}</h3>
            <dl>
              {entries.map(({ label, keys }) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>
                    {keys.map((key) => (
                      <kbd key={key}>{keyName(key)}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
