import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ThreadPool } from '../core/jobs/thread-pool.ts';
import { createApp } from '../state/app.ts';
import { deviceOf } from '../state/device.ts';
import { firstPuzzle } from '../state/first-puzzle.ts';
import { sessionOf } from '../state/session/session.ts';
import { EMBED_PARAMETER, followAddress, followEmbedAddress } from '../state/storage/address.ts';
import { followFailedTest } from '../state/storage/failed-test.ts';
import { followPreferences } from '../state/storage/preferences.ts';
import { TabStorage } from '../state/storage/tab-storage.ts';
import { startWorker } from '../worker/start-worker.ts';
import { Page } from './Page.tsx';
import { loadParts } from './on-demand/OnDemand.tsx';
import './styles/index.css';

/** What is fetched ahead of need, such as the whole site for the offline cache, must not hold up the first answer. */
const PREFETCH_DELAY_MS = 2000;

const embedded = new URLSearchParams(location.search).has(EMBED_PARAMETER);
const app = createApp({
  session: sessionOf(firstPuzzle()),
  pool: new ThreadPool(startWorker),
  device: deviceOf(window),
  storage: () => localStorage,
  display: { embedded },
});
followPreferences(app, window);
if (embedded) followEmbedAddress(app, window);
else followAddress(app, window, new TabStorage(app, () => sessionStorage));
if (!embedded) followFailedTest(app, () => sessionStorage);

async function keepOffline(): Promise<void> {
  try {
    // Any app on the origin can clear the caches. A new address installs the worker again, and it
    // then fetches only the files that are missing.
    await navigator.serviceWorker.register(`./offline.js?${Date.now()}`);
  } catch {
    // Plain HTTP and sandboxed frames refuse this. The app still works there, only not offline.
  }
}
if (import.meta.env.PROD && !embedded) setTimeout(() => void keepOffline(), PREFETCH_DELAY_MS);
if (!embedded) setTimeout(() => void loadParts(), PREFETCH_DELAY_MS);

createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <Page app={app} />
  </StrictMode>,
);
