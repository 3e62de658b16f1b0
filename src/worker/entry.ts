// The worker that runs any job.
import { taskFor } from '../core/jobs/tasks.ts';
import { serve } from './serve.ts';

serve(taskFor);
