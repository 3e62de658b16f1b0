import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ThreadPool } from '../core/jobs/thread-pool.ts';
import { EMBED_PARAMETER, followAddress } from '../state/address.ts';
import { createApp } from '../state/app.ts';
import { Drafts } from '../state/drafts.ts';
import { firstPuzzle } from '../state/first-puzzle.ts';
import { followPreferences } from '../state/preferences.ts';
import { startWorker } from '../worker/start-worker.ts';
import { Page } from './Page.tsx';
import './styles/index.css';

const embedded = new URLSearchParams(location.search).has(EMBED_PARAMETER);
const app = createApp({
  puzzle: firstPuzzle(),
  pool: new ThreadPool(startWorker),
  cores: navigator.hardwareConcurrency,
  view: { embedded },
});
followPreferences(app.view, window);
followAddress(app, window, embedded ? null : new Drafts(app, window));
if (embedded) app.solve();
if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  // Where this is refused, the app still works, only not offline.
  navigator.serviceWorker.register('./offline.js').catch(() => undefined);
}

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <Page app={app} />
  </StrictMode>,
);
