import { serve } from './serve.ts';
import { fullTask } from './tasks/full.ts';

serve(fullTask);
