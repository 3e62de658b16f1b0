// Browser tests are never skipped: without a browser, this installs one or fails.
import { execSync } from 'node:child_process';
import { aptCommand, isRootOnDebian } from './debian.js';
import { findBrowser } from './find-browser.js';

if (!findBrowser()) {
  const command = isRootOnDebian() ? aptCommand(['chromium']) : 'playwright install chromium';
  execSync(command, { stdio: 'inherit' });
  if (!findBrowser()) throw new Error('No browser found. Set CHROME_PATH to a Chrome or Chromium.');
}
