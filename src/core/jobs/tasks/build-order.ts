import { buildOrder } from '../../maximize/build-order.ts';
import { type BuildOrderJob, type Snapshot } from '../messages.ts';
import { streamedTask } from './streamed.ts';
import { type Task } from './task.ts';

export function buildOrderTask({ puzzle, walls }: BuildOrderJob): Task {
  function* run(): Generator<number | Snapshot, void> {
    yield { type: 'build', order: yield* buildOrder(puzzle, walls) };
  }
  return streamedTask(run());
}
