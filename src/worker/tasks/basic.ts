import { plainEngine } from '../../core/maximize/maximizer.ts';
import { type Job } from '../messages.ts';
import { maximizeTask } from './maximize.ts';
import { solveTask } from './solve.ts';
import { type Task } from './task.ts';

/** Solve and Maximize as a first visit uses them. */
export function basicTask(job: Job): Task {
  if (job.type === 'solve') return solveTask(job);
  if (job.type === 'maximize') return maximizeTask(job, plainEngine);
  throw new Error(`The basic worker has no ${job.type} task.`);
}
