// The worker that only solves. It spares a first visit the maximizer, which is most of the code.
import { assert } from '../core/errors.ts';
import { solveTask } from '../core/jobs/solve-task.ts';
import { serve } from './serve.ts';

serve((job) => {
  assert(job.type === 'solve', 'the solving worker is only given solves');
  return solveTask(job);
});
