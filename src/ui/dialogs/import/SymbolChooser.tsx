import { type ReactNode } from 'react';
import { type Role, ROLES, type SymbolKey } from '../../../core/formats/reading.ts';
import { count } from '../../../core/words.ts';
import { type ImportOptions, rolesOf } from './read-import.ts';
import { SelectField } from '../../controls/SelectField.tsx';

/** Rarer symbols keep their first choice, as a longer list would bury the preview. */
const MOST_SHOWN = 24;
const ROLE_NAMES: Record<Role, string> = {
  open: 'Open',
  wall: 'Wall',
  start: 'Start',
  goal: 'Goal',
};

interface Props {
  readonly symbolKey: SymbolKey;
  readonly onChange: (change: ImportOptions) => void;
}

export function SymbolChooser({ symbolKey, onChange }: Props): ReactNode {
  const mark = (symbol: string, role: Role): void =>
    onChange({
      // The others stay as they are listed, and are not guessed anew.
      symbols: { ...rolesOf(symbolKey), [symbol]: role },
      // A place chosen earlier would overrule the mark.
      ...((role === 'start' || role === 'goal') && { [role]: undefined }),
    });
  return (
    <fieldset className="symbols">
      <legend>Symbols</legend>
      <div>
        {symbolKey.slice(0, MOST_SHOWN).map(({ symbol, count: cells, role }) => (
          <SelectField
            key={symbol}
            label={
              <>
                {symbol === ' ' ? 'Blank' : <code>{symbol}</code>} in {count(cells, 'cell')}
              </>
            }
            value={role}
            choices={ROLES}
            nameOf={(choice) => ROLE_NAMES[choice]}
            onChange={(to) => mark(symbol, to)}
          />
        ))}
      </div>
      {symbolKey.length > MOST_SHOWN && (
        <p className="hint">
          The list leaves out {count(symbolKey.length - MOST_SHOWN, 'rarer symbol')}.
        </p>
      )}
    </fieldset>
  );
}
