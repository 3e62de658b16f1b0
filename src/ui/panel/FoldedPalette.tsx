import { type ReactNode, useState } from 'react';
import { type Material, WALL } from '../../core/model/edits.ts';
import { useApp } from '../hooks.ts';
import { OnDemand } from './OnDemand.tsx';

interface FoldedPaletteProps {
  readonly title: string;
  /** The kind of material that it offers. */
  readonly kind: Material['kind'];
  readonly children: ReactNode;
}

/** A palette that is folded away, and not even loaded, until it is wanted. */
export function FoldedPalette({ title, kind, children }: FoldedPaletteProps): ReactNode {
  const { view } = useApp();
  const isInHand = (): boolean => view.getState().material.kind === kind;
  const [isOpen, setOpen] = useState(isInHand);
  const toggle = (opens: boolean): void => {
    setOpen(opens);
    // The tools must not paint something that is out of sight.
    if (!opens && isInHand()) view.setState({ material: WALL });
  };
  return (
    <details open={isOpen} onToggle={(event) => toggle(event.currentTarget.open)}>
      <summary>{title}</summary>
      <OnDemand name={`${kind}s`}>{isOpen && children}</OnDemand>
    </details>
  );
}
