import { Keyboard, Moon, Sun } from 'lucide-react';
import { type ReactNode } from 'react';
import { themeOf } from '../../state/view.ts';
import { CommandButton } from '../controls/CommandButton.tsx';
import { useView } from '../hooks.ts';

export function Footer(): ReactNode {
  const isDark = useView(themeOf) === 'dark';
  return (
    <div className="row footer">
      <CommandButton name="shortcuts" icon={Keyboard} className="quiet" />
      <CommandButton
        name="theme"
        icon={isDark ? Sun : Moon}
        label={isDark ? 'Light theme' : 'Dark theme'}
        className="quiet"
        iconOnly
      />
    </div>
  );
}
