import { paintedBoards } from '../support/boards.ts';
import { art, bareBoard, table } from '../support/mazes.ts';
import { maximizeReport, runMaximize } from './maximize-run.ts';

const SEEDS = [1, 2, 3, 4, 5];

export function rules() {
  const row = maximizeReport('Maximize under a budget and against breaks');
  const cases = table('budgets-and-breaks.tsv').map((listed) => ({
    ...listed,
    board: art(...listed.board.split('/')),
    options: {
      breaks: listed.breaks,
      budget: listed.budget === '-' ? null : listed.budget,
      seconds: 3,
    },
  }));
  row(
    'Every exact row',
    'cells and walls, length proved, in 3 s',
    cases
      .filter(({ status }) => status === 'exact')
      .map(({ board, options, cells, walls }) =>
        runMaximize(board, options, { cells, walls, proved: 'length' }),
      ),
  );
  for (const { board, options, cells, budget, breaks } of cases.filter(
    ({ status }) => status === 'found',
  )) {
    const name = `${board.width}×${board.height}, budget ${budget}, breaks ${breaks}`;
    row(
      `${name}, five seeds`,
      `${cells} cells in 3 s`,
      SEEDS.map((seed) => runMaximize(board, { ...options, seed }, { cells })),
    );
  }

  const corners = bareBoard({ width: 100, height: 100 });
  const middle = bareBoard({ width: 100, height: 100, x1: 40, y1: 55, x2: 47, y2: 50 });
  const large = { seconds: 10, breaks: 1 };
  row(
    '100×100, breaks 1, far and near ends',
    '45% in 10 s',
    [corners, middle].map((board) => runMaximize(board, large, { cells: 4500 })),
  );
  row('100×100, breaks 1, corners, 10 s', '', [runMaximize(corners, large)]);
  row('100×100, breaks 1, near ends, 10 s', '', [runMaximize(middle, large)]);
  row('100×100, breaks 1, rocks, 10 s', '', [runMaximize(paintedBoards(100).rocks, large)]);
  row('100×100, budget 500, near ends, 10 s', '', [
    runMaximize(middle, { seconds: 10, budget: 500 }),
  ]);
  row(
    '20×20, corners, budget 60, five seeds',
    '141 cells in 3 s',
    SEEDS.map((seed) =>
      runMaximize(
        bareBoard({ width: 20, height: 20 }),
        { seconds: 3, budget: 60, seed },
        { cells: 141 },
      ),
    ),
  );
  row(
    '100×100, corners, budget 5, five seeds',
    '201 cells, proved, in 2 s',
    SEEDS.map((seed) =>
      runMaximize(corners, { seconds: 2, budget: 5, seed }, { cells: 201, proved: 'length' }),
    ),
  );
  row('20×20, budget 130', 'the plain 249 in 3 s', [
    runMaximize(bareBoard({ width: 20, height: 20 }), { seconds: 3, budget: 130 }, { cells: 249 }),
  ]);
}
