import { Random } from '../random.ts';
import { type Judge } from './judges.ts';
import { largeCases } from './large-cases.ts';
import { type Cases, edgeCases, randomCases, trapCases } from './small-cases.ts';

export type StageName = 'edge' | 'traps' | 'random' | 'largest';

export interface Stage {
  readonly name: StageName;
  readonly cases: Cases;
  /** The most that it may spend of the time or the cases that are left when it begins. */
  readonly share: number;
}

export function stagesOf(judge: Judge, seed: number): Stage[] {
  // Each stage has its own numbers, so that its cases do not depend on how far the others got.
  const seeds = new Random(seed);
  const random = (): Random => new Random(seeds.below(2 ** 32));
  return [
    { name: 'edge', cases: edgeCases(judge), share: 0.2 },
    { name: 'traps', cases: trapCases(judge, random()), share: 0.4 },
    { name: 'random', cases: randomCases(judge, random()), share: 0.2 },
    { name: 'largest', cases: largeCases(judge, random()), share: 1 },
  ];
}
