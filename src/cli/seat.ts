// The entry of each extra thread of `mazebreak maximize`. The main thread ends it.
import { parentPort, workerData } from 'node:worker_threads';
import { startMaximizer } from '../core/maximize/engines.ts';
import { type Standing } from '../core/maximize/standing.ts';
import { runSeat, type SeatOrder } from './team.ts';

const { board, settings } = workerData as SeatOrder;
const maximizer = startMaximizer(board, settings);
parentPort?.on('message', (news: Standing) => maximizer.hear(news));
await runSeat(maximizer, Infinity, (standing) => parentPort?.postMessage(standing));
