import { serve } from './serve.ts';
import { basicTask } from './tasks/basic.ts';

serve(basicTask);
