import { Download, Square } from 'lucide-react';
import { type ReactNode } from 'react';
import { type JudgeName } from '../../core/check/judges.ts';
import { InputError } from '../../core/errors.ts';
import { makePack } from '../../worker/check/client.ts';
import { CopyField } from '../dialogs/CopyField.tsx';
import { Fault } from '../dialogs/Fault.tsx';
import { download } from '../download.ts';
import { useTask } from './use-task.ts';

/** The two ways to test code in a language that Mazebreak does not know. */
export function OtherLanguages({ judge }: { judge: JudgeName | null }): ReactNode {
  const { state, start, stop } = useTask<null, void>();
  const isPacking = state.status === 'running';
  const pack = (): void =>
    start(null, async (signal) => {
      if (!judge)
        throw new InputError('Choose the judge above first, since each has its own cases.');
      download(await makePack(judge, signal), `mazebreak-${judge}.zip`);
    });
  return (
    <details className="other-languages">
      <summary>Another language</summary>
      <p>The command line tests any program that reads a maze and prints its answer.</p>
      <CopyField
        label="Command for any program"
        text={`mazebreak check --judge ${judge ?? 'NAME'} -- ./your-program`}
      />
      <button type="button" onClick={isPacking ? stop : pack}>
        {isPacking ? <Square aria-hidden /> : <Download aria-hidden />}
        {isPacking ? 'Stop making the cases' : 'Download the cases'}
      </button>
      <Fault message={state.status === 'failed' ? state.message : null} />
    </details>
  );
}
