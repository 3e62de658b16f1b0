import { towerGains } from '../../explain/tower-gains.ts';
import { type GainsJob, type Snapshot } from '../messages.ts';
import { streamedTask } from './streamed.ts';
import { type Task } from './task.ts';

export function gainsTask({ puzzle }: GainsJob): Task {
  function* run(): Generator<number | Snapshot, void> {
    yield { type: 'gains', gains: yield* towerGains(puzzle) };
  }
  return streamedTask(run());
}
