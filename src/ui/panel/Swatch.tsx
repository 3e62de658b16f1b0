import { type ReactNode } from 'react';
import { type Material } from '../../core/model/edits.ts';
import { useApp } from '../hooks.ts';

interface SwatchProps {
  readonly material: Material;
  readonly name: string;
  readonly isChosen: boolean;
  readonly children: ReactNode;
}

/** A button that puts a material in hand. */
export function Swatch({ material, name, isChosen, children }: SwatchProps): ReactNode {
  const { view } = useApp();
  // Whoever picks one means to paint it.
  const choose = (): void =>
    view.setState(({ tool }) => ({
      material,
      tool: tool === 'eraser' || tool === 'pan' ? 'brush' : tool,
    }));
  return (
    <button type="button" aria-label={name} title={name} aria-pressed={isChosen} onClick={choose}>
      {children}
    </button>
  );
}
