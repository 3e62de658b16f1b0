import { type Steps } from '../../steps.ts';
import { isLengthProved } from '../incumbent.ts';
import { type Strategy } from '../strategy.ts';
import { SwapAnnealer } from './swap-annealer.ts';
import { type TowerSearch } from './tower-search.ts';

const STAGES = 20;

export const swapAnnealingStrategy: Strategy<TowerSearch> = {
  supports: () => true,
  share: ({ incumbent, sites }) => (isLengthProved(incumbent) || sites.length === 0 ? 0 : 10),
  run: annealInRounds,
};

function* annealInRounds(search: TowerSearch): Steps {
  const annealer = new SwapAnnealer(search);
  for (let round = 0, work = 3e5; ; round++, work *= 1.1) {
    annealer.restartFrom(round % 1000 === 0 ? search.bestSites() : []);
    for (let stage = 0; stage < STAGES; stage++) {
      const hot = 0.3;
      const cold = 0.1;
      const scale = Math.max(2, search.bestCells / Math.max(1, search.incumbent.added));
      search.activity = { task: 'anneal', box: null };
      yield* annealer.run(work / STAGES, scale * hot * (cold / hot) ** (stage / (STAGES - 1)));
    }
  }
}
