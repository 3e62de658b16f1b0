// Compiles the library and the command line into an emptied dist/lib.
import { execSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';

rmSync('dist/lib', { recursive: true, force: true });
execSync('tsc --project tsconfig.lib.json', { stdio: 'inherit' });
chmodSync('dist/lib/cli/main.js', 0o755);
