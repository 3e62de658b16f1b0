// One solve in a process of its own, to read its peak memory.
import { readFileSync } from 'node:fs';
import { solve } from '../../dist/lib/index.js';
import { peakMemory } from './peak-memory.js';

solve(readFileSync(0, 'utf8'));
console.log(String(peakMemory()));
