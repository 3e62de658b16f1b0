import { createElement, type ReactNode, useEffect, useState } from 'react';
import { create } from 'zustand';
import { Fault } from '../dialogs/Fault.tsx';

export type Parts = typeof import('./parts.ts');

// Suspense would hold a part back for 300 ms, however soon it had loaded.
const useParts = create<Partial<Parts>>(() => ({}));

/** Says whether they loaded. A failure is not remembered, since the connection may come back. */
export async function loadParts(): Promise<boolean> {
  try {
    useParts.setState(await import('./parts.ts'));
    return true;
  } catch {
    return false;
  }
}

/** A part once it has loaded, which begins when it is wanted. */
export function usePart<Name extends keyof Parts>(
  name: Name,
  isWanted = true,
): [part: Partial<Parts>[Name], hasFailed: boolean] {
  const part = useParts((parts) => parts[name]);
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    if (isWanted && !part) void loadParts().then((hasLoaded) => setFailed(!hasLoaded));
  }, [part, name, isWanted]);
  return [part, hasFailed];
}

/** A part that is loaded when it is first shown. Each showing tries again. A quiet one leaves the message to its neighbour. */
export function OnDemand({
  name,
  isQuiet = false,
}: {
  name: Exclude<keyof Parts, 'describeResultStep' | 'captionOfLeg' | 'Worksheet'>;
  isQuiet?: boolean;
}): ReactNode {
  const [part, hasFailed] = usePart(name);
  if (part) return createElement(part);
  return (
    hasFailed &&
    !isQuiet && (
      <Fault message="The controls could not be loaded. Your maze is safe: reload the page and try again." />
    )
  );
}
