import { Check, Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { BuildOrder } from '../../core/maximize/build-order/build-order.ts';
import type { Puzzle } from '../../core/model/puzzle.ts';
import { copyText } from '../../state/share.ts';
import { buildList } from './build-list.ts';

/** The list may appear below the screen, and the focus brings it into view. */
function focus(field: HTMLTextAreaElement | null): void {
  field?.focus();
}

/** If the browser forbids copying, the list is shown instead. */
export function CopyBuildOrder({ order, board }: { order: BuildOrder; board: Puzzle }): ReactNode {
  const [outcome, setOutcome] = useState<{ isCopied: boolean; list: string } | null>(null);
  const copy = async (): Promise<void> => {
    const list = buildList(order, board);
    setOutcome({ isCopied: await copyText(list), list });
  };
  return (
    <>
      <button type="button" aria-live="polite" onClick={() => void copy()}>
        {outcome?.isCopied ? <Check aria-hidden /> : <Copy aria-hidden />}
        {outcome?.isCopied ? 'Copied the list' : 'Copy as a list'}
      </button>
      {outcome?.isCopied === false && (
        <label className="field">
          <span>The browser would not copy the list, so copy it from here</span>
          <textarea
            ref={focus}
            readOnly
            rows={5}
            value={outcome.list}
            onFocus={(event) => event.target.select()}
          />
        </label>
      )}
    </>
  );
}
