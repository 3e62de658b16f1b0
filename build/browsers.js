// Finds the browsers for the tests. Run as a script, it installs those that are missing, or fails:
// a browser test is never skipped.
import { chromium } from '@playwright/test';
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const SHELL = 'chromium-headless-shell';
const SMOKE_PROGRAMS_BY_PACKAGE = {
  'firefox-esr': ['firefox', 'firefox-esr'],
  'webkit2gtk-driver': ['WebKitWebDriver'],
  xvfb: ['xvfb-run'],
  xauth: ['xauth'],
};

/** The path of the first of these programs that is on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + suffix)))
    .find((path) => existsSync(path));
}

/** The path of a Chrome or Chromium: CHROME_PATH, else one on PATH, else Playwright's own. */
function findBrowser(names) {
  const chosen = process.env.CHROME_PATH;
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, which does not exist.`);
    return chosen;
  }
  const playwrights = chromium.executablePath();
  return findProgram(...names) ?? (existsSync(playwrights) ? playwrights : undefined);
}

export function launchOptions(names = NAMES) {
  return {
    executablePath: findBrowser(names),
    args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
  };
}

/** The benchmarks want a whole browser. The tests take a third of the time in its headless shell. */
export function testLaunchOptions() {
  const { executablePath, args } = launchOptions([SHELL, ...NAMES]);
  return { executablePath, args: [...args, '--disable-gpu'] };
}

function isRootOnDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/os-release')) return false;
  return /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
}

function installFromDebian(...words) {
  const install = 'DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends';
  execSync(`apt-get update && ${install} ${words.join(' ')}`, { stdio: 'inherit' });
}

/** The first name is also that of Debian's package. */
function installChromium(names) {
  if (findBrowser(names)) return;
  if (isRootOnDebian()) installFromDebian(names[0], 'fonts-dejavu-core', 'fonts-liberation');
  else execSync('playwright install chromium', { stdio: 'inherit' });
  if (!findBrowser(names))
    throw new Error('No browser found. Set CHROME_PATH to a Chrome or Chromium.');
}

function installSmokeBrowsers() {
  const missing = Object.keys(SMOKE_PROGRAMS_BY_PACKAGE).filter(
    (name) => !findProgram(...SMOKE_PROGRAMS_BY_PACKAGE[name]),
  );
  if (missing.length === 0) return;
  if (isRootOnDebian()) {
    installFromDebian(...missing);
    return;
  }
  const programs = missing.map((name) => SMOKE_PROGRAMS_BY_PACKAGE[name][0]);
  console.error(`The smoke test needs Linux, with these on PATH: ${programs.join(', ')}.`);
  console.error(`On Debian, run: sudo apt-get install ${missing.join(' ')}`);
  process.exitCode = 1;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (process.argv[2] === 'smoke') installSmokeBrowsers();
  else installChromium(process.argv[2] === 'bench' ? NAMES : [SHELL, ...NAMES]);
}
