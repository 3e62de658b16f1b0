import { type MethodName } from '../core/explain/methods/names.ts';
import { type App, createApp } from './app.ts';
import { shownPuzzle } from './stores.ts';

/** Runs methods on one maze, each in a read-only app of its own, and one at a time so that their times are fair. */
export class Comparison {
  private readonly source: App;
  private readonly apps = new Map<MethodName, App>();
  private waiting: App[] = [];
  private halt: (() => void) | null = null;

  constructor(source: App) {
    this.source = source;
  }

  appFor(method: MethodName): App {
    const { source, apps } = this;
    const { themeChoice, systemIsDark } = source.view.getState();
    const app =
      apps.get(method) ??
      createApp({
        puzzle: shownPuzzle(source),
        pool: source.pool,
        // They are played together afterwards.
        view: { method, themeChoice, systemIsDark, embedded: true, reducedMotion: true },
      });
    apps.set(method, app);
    return app;
  }

  /** Runs those of the methods that have not run yet. */
  run(methods: readonly MethodName[]): void {
    const hasRun = ({ runs, notices }: App): boolean =>
      runs.getState().run.kind !== 'none' || notices.getState().error !== null;
    this.waiting = methods.map((method) => this.appFor(method)).filter((app) => !hasRun(app));
    if (!this.halt) this.next();
  }

  stop(): void {
    this.waiting = [];
    this.halt?.();
  }

  private next(): void {
    const app = this.waiting.shift();
    if (!app) return;
    const unsubscribe = app.runs.subscribe(({ run }) => {
      if (run.busy) return;
      this.halt?.();
      this.next();
    });
    this.halt = () => {
      this.halt = null;
      unsubscribe();
      app.stop();
    };
    app.solve();
  }
}
