import { type Activity, type SearchSettings } from '../core/maximize/ledger.ts';
import { areWallsProved, type Standing } from '../core/maximize/standing.ts';
import { type Maze } from '../core/maze/maze.ts';
import { type Spawn, WorkerClient } from './client.ts';

/** Shared by all seats, and well under what a browser allows a tab. */
const TEAM_MEMORY = 600e6;

export interface TeamOrder {
  readonly board: Maze;
  readonly settings: Omit<SearchSettings, 'seat' | 'memory'>;
  readonly resume: Standing | undefined;
}

export interface TeamHandlers {
  onProgress(seat: number, activity: Activity, standing: Standing | null): void;
  onEnd(failure: string | null): void;
}

/** A pool of workers on one board, each told what the others find. Returns the way to stop it. */
export function startTeam(spawn: Spawn, order: TeamOrder, handlers: TeamHandlers): () => void {
  const { board, resume } = order;
  const { seats } = order.settings;
  const clients = Array.from({ length: seats }, () => new WorkerClient(spawn));
  let working = seats;
  const stop = (): void => {
    working = 0;
    for (const client of clients) client.terminate();
  };
  const end = (failure: string | null): void => {
    stop();
    handlers.onEnd(failure);
  };

  clients.forEach((client, seat) => {
    if (working === 0) return;
    const settings = { ...order.settings, seat, memory: TEAM_MEMORY / seats };
    client.start(
      { type: 'maximize', board, settings, resume },
      {
        onSnapshot(snapshot) {
          if (snapshot.type !== 'progress') return;
          const { activity, standing } = snapshot;
          handlers.onProgress(seat, activity, standing);
          if (standing && areWallsProved(standing)) end(null);
          else if (standing)
            for (const other of clients) if (other !== client) other.tell(standing);
        },
        onEnd(failure) {
          if (failure !== null || --working === 0) end(failure);
        },
      },
    );
  });
  return stop;
}
