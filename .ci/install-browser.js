// Browser tests are never skipped: without a browser, this installs one or fails.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findBrowser } from './find-browser.js';

function isRootOnDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/os-release')) return false;
  return /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
}

if (!findBrowser()) {
  const command = isRootOnDebian()
    ? 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install --yes chromium'
    : 'playwright install chromium';
  execSync(command, { stdio: 'inherit' });
  if (!findBrowser()) throw new Error('No browser found. Set CHROME_PATH to a Chrome or Chromium.');
}
