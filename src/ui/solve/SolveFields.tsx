import { type ChangeEvent, type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { defaultMethod, METHOD_LABELS, METHOD_MENU } from '../../core/explain/methods/names.ts';
import { kindOf } from '../../core/model/kind.ts';
import type { MethodName } from '../../core/model/methods.ts';
import { NumberField } from '../controls/NumberField.tsx';
import { useApp, useEdited, useSession } from '../hooks.ts';

export function BreaksField(): ReactNode {
  const { dispatch } = useApp();
  const [breaks, allowsBreaks] = useEdited(
    (puzzle) => [puzzle.rules.breaks, kindOf(puzzle).allowsBreaks] as const,
  );
  return (
    <NumberField
      label="Breaks"
      value={breaks}
      min={0}
      disabled={!allowsBreaks}
      onCommit={(to) => dispatch({ type: 'setRules', rules: { breaks: to } })}
    />
  );
}

/** The methods that a class needs. The others are one press away. */
const FIRST_METHODS: readonly MethodName[] = ['bfs', 'dijkstra', 'astar', 'greedy', 'one-flag'];
const MORE = 'more';

export function MethodField(): ReactNode {
  const { dispatch } = useApp();
  const method = useSession(({ view, maze }) => view.method ?? defaultMethod(maze.puzzle.level));
  const takesMethods = useEdited((puzzle) => kindOf(puzzle).hasClassicTiles);
  const [isAsked, setAsked] = useState(false);
  const showsAll = isAsked || !FIRST_METHODS.includes(method);
  const choose = ({ target }: ChangeEvent<HTMLSelectElement>): void => {
    if (target.value !== MORE)
      return dispatch({ type: 'setView', changes: { method: target.value as MethodName } });
    flushSync(() => setAsked(true));
    try {
      target.showPicker();
    } catch {
      // Safari cannot open the list for the user, who finds it longer at the next press.
    }
  };
  const others = METHOD_MENU.filter((name) => !FIRST_METHODS.includes(name));
  return (
    <label className="field wide">
      <span>Method</span>
      <select value={method} disabled={!takesMethods} onChange={choose}>
        {[...FIRST_METHODS, ...(showsAll ? others : [])].map((name) => (
          <option key={name} value={name}>
            {METHOD_LABELS[name]}
          </option>
        ))}
        {!showsAll && <option value={MORE}>More methods…</option>}
      </select>
    </label>
  );
}
