import { chromium } from '@playwright/test';
import { existsSync } from 'node:fs';
import { findProgram } from './find-program.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** The path of a Chrome or Chromium: CHROME_PATH, else one on PATH, else Playwright's own. */
export function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, which does not exist.`);
    return chosen;
  }
  const playwrights = chromium.executablePath();
  return findProgram(...NAMES) ?? (existsSync(playwrights) ? playwrights : undefined);
}

export function launchOptions() {
  return {
    executablePath: findBrowser(),
    args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
  };
}
