import { type Steps } from '../../steps.ts';
import { type Strategy } from '../strategy.ts';
import { hasClassicLevel, type InterdictionSearch, WORK_PER_STEP } from './interdiction-search.ts';
import { Placement } from './placement.ts';

/** This is a judgement: more saves walls sooner, but takes work from the search for length. */
const SHARE = 2;

/** Whenever there is a new best maze, takes out every wall that it can do without. */
export const spareWallsStrategy: Strategy<InterdictionSearch> = {
  supports: hasClassicLevel,
  share: () => SHARE,
  run: removeSpareWalls,
};

function* removeSpareWalls(search: InterdictionSearch): Steps {
  for (let checked = search.puzzle.walls; ;) {
    yield WORK_PER_STEP;
    if (search.incumbent.walls === checked) continue;
    const cells = search.bestCells;
    const placement = new Placement(search, search.bestLayout());
    let work = 0;
    for (const wall of search.random.shuffle([...placement.walls])) {
      placement.flip(wall);
      if (placement.evaluator.score() === cells) placement.keep();
      else placement.undo();
      if ((work += placement.evaluator.takeWork()) < WORK_PER_STEP) continue;
      yield work;
      work = 0;
      if (search.bestCells > cells) break;
    }
    if (search.isRecord(cells, placement.walls.length)) search.offerLayout(placement.layout);
    if (search.bestCells === cells) checked = search.incumbent.walls;
  }
}
