import { type ReactNode } from 'react';
import { Generator } from './Generator.tsx';
import { MaximizeSettings } from './MaximizeSettings.tsx';
import { MethodSettings } from './MethodSettings.tsx';

const CONTENTS = {
  'Longest-maze options': <MaximizeSettings />,
  'Search methods': <MethodSettings />,
  'Generate a maze': <Generator />,
};

export type FoldName = keyof typeof CONTENTS;

export default function FoldContent({ name }: { name: FoldName }): ReactNode {
  return CONTENTS[name];
}
