import { type Job } from '../messages.ts';
import { budgetCurveTask } from './budget-curve.ts';
import { buildOrderTask } from './build-order.ts';
import { gainsTask } from './gains.ts';
import { maximizeTask } from './maximize.ts';
import { solveTask } from './solve.ts';
import { type Task } from './task.ts';

export function taskFor(job: Job): Task {
  switch (job.type) {
    case 'solve':
      return solveTask(job);
    case 'maximize':
      return maximizeTask(job);
    case 'curve':
      return budgetCurveTask(job);
    case 'gains':
      return gainsTask(job);
    case 'build':
      return buildOrderTask(job);
  }
}
