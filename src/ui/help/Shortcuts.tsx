import { type ReactNode } from 'react';
import { BOARD_KEYS } from '../../board/input/keyboard.ts';
import { type Command, COMMANDS } from '../../state/commands.ts';
import { keyName } from '../shortcuts.ts';

const commands = Object.values<Command>(COMMANDS);
const GROUPS = [
  ...[...new Set(commands.map(({ group }) => group))].map((title) => ({
    title,
    entries: commands.filter(({ group }) => group === title),
  })),
  { title: 'On the board', entries: BOARD_KEYS },
];

export const SHORTCUTS_PAGE = { name: 'keys', title: 'Keyboard shortcuts', headings: [] };

export function Shortcuts(): ReactNode {
  return (
    <>
      <h3 tabIndex={-1}>{SHORTCUTS_PAGE.title}</h3>
      <div className="keys">
        {GROUPS.map(({ title, entries }) => (
          <section key={title}>
            <h4>{title}</h4>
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
    </>
  );
}
