// The worker that runs any job.
import { taskFor } from '../core/jobs/tasks/task-for.ts';
import { serve } from './serve.ts';

serve(taskFor);
