// The life of one run of a program: its timers, and how it ends. Nothing of it reaches the next run.
import { UnsupportedError } from './javascript-outcome.ts';

export type Callback = (...values: never[]) => unknown;

interface Task {
  readonly run: () => unknown;
  readonly everyMs: number | null;
  dueMs: number;
}

/** `process.exit` was called, or nothing is left to do. */
export class Exit extends Error {
  readonly status: number;

  constructor(status: number) {
    super(`The program exited with status ${status}.`);
    this.status = status;
  }
}

/** Waits until every promise that can go on has done so. A browser would delay a timer by 4 ms. */
function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Timers keep their order, but nothing waits for them. */
export class EventLoop {
  /** What ended the program. Only the first cause counts. */
  ending: { readonly cause: unknown } | null = null;
  private readonly tasks = new Set<Task>();
  private nowMs = 0;

  end(cause: unknown): void {
    this.ending ??= { cause };
  }

  /** Ends the program from within its own code. */
  leave(cause: unknown): never {
    this.end(cause);
    throw cause;
  }

  lack(what: string): never {
    return this.leave(
      new UnsupportedError(
        `This code uses ${what}, which is not here. Do without it. A whole program can also be tested on the real Node, with mazebreak check.`,
      ),
    );
  }

  /** A stand-in that answers for the members that it lacks, so that they are not taken for the user's mistake. */
  partial<Members extends object>(name: string, members: Members): Members {
    const proxy: Members = new Proxy(members, {
      get: (target, key) => {
        if (key in target || typeof key === 'symbol' || key === 'then' || key === 'toJSON')
          return Reflect.get(target, key);
        return key === 'default' ? proxy : this.lack(`${name}.${key}`);
      },
    });
    return proxy;
  }

  later(run: () => unknown, delayMs = 0, repeats = false): object {
    const task = { run, everyMs: repeats ? delayMs : null, dueMs: this.nowMs + delayMs };
    this.tasks.add(task);
    const unref = (): object => (this.tasks.delete(task), task);
    return Object.assign(task, { unref });
  }

  attempt(run: () => unknown): void {
    try {
      const result = this.ending ? null : run();
      if (result instanceof Promise) result.catch((error: unknown) => this.end(error));
    } catch (error) {
      this.end(error);
    }
  }

  /** Runs tasks until none is left or the program has ended. */
  async drain(): Promise<void> {
    for (await nextTurn(); !this.ending && this.tasks.size > 0; await nextTurn()) {
      const task = [...this.tasks].reduce((a, b) => (b.dueMs < a.dueMs ? b : a));
      this.nowMs = task.dueMs;
      if (task.everyMs === null) this.tasks.delete(task);
      else task.dueMs += task.everyMs;
      this.attempt(task.run);
    }
  }

  timers(): Record<string, Callback> {
    const timer =
      (repeats: boolean) =>
      (callback: Callback, ms = 1, ...values: never[]): object =>
        this.later(() => callback(...values), Math.max(ms, 1), repeats);
    const clear = (task: Task): void => void this.tasks.delete(task);
    return {
      setTimeout: timer(false),
      setInterval: timer(true),
      setImmediate: (callback: Callback, ...values: never[]) =>
        this.later(() => callback(...values)),
      clearTimeout: clear,
      clearInterval: clear,
      clearImmediate: clear,
    };
  }
}
