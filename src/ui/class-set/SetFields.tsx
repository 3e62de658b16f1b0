import { type ReactNode } from 'react';
import { MOST_MAZES, type SetRequest } from '../../core/check/maze-set.ts';
import { MISTAKE_NAMES, MISTAKES } from '../../core/check/mistakes.ts';
import { KindField } from '../controls/KindField.tsx';
import { NumberField } from '../controls/NumberField.tsx';
import { changeRequest } from './set-store.ts';
import { SelectField } from '../controls/SelectField.tsx';

const NUMBERS = [
  { name: 'width', label: 'Width', min: 1 },
  { name: 'height', label: 'Height', min: 1 },
  { name: 'count', label: 'Mazes', min: 1, max: MOST_MAZES },
  { name: 'seed', label: 'Seed', min: 0 },
  { name: 'breaks', label: 'Breaks', min: 0 },
] as const;

export function SetFields({ request }: { request: SetRequest }): ReactNode {
  return (
    <div className="set-fields">
      <KindField kind={request.kind} onChange={(kind) => changeRequest({ kind })} />
      {NUMBERS.map(({ name, ...field }) => (
        <NumberField
          key={name}
          {...field}
          value={request[name]}
          onCommit={(value) => changeRequest({ [name]: value })}
        />
      ))}
      <SelectField
        label="Trap: a mistake that is wrong on every maze"
        className="trap"
        value={request.trap}
        choices={[null, ...MISTAKE_NAMES]}
        nameOf={(name) => (name ? `${name}: ${MISTAKES[name].title}` : 'None')}
        onChange={(trap) => changeRequest({ trap })}
      />
    </div>
  );
}
