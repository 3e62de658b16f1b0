// The smoke test skips neither browser: this installs what it lacks, or fails and names it.
import { execSync } from 'node:child_process';
import { aptCommand, isRootOnDebian } from './debian.js';
import { findProgram } from './find-program.js';

const PROGRAMS_BY_PACKAGE = {
  'firefox-esr': ['firefox', 'firefox-esr'],
  'webkit2gtk-driver': ['WebKitWebDriver'],
  xvfb: ['xvfb-run'],
  xauth: ['xauth'],
};

const missing = Object.keys(PROGRAMS_BY_PACKAGE).filter(
  (name) => !findProgram(...PROGRAMS_BY_PACKAGE[name]),
);

if (missing.length > 0 && isRootOnDebian()) {
  execSync(aptCommand(['--no-install-recommends', ...missing]), { stdio: 'inherit' });
} else if (missing.length > 0) {
  const programs = missing.map((name) => PROGRAMS_BY_PACKAGE[name][0]);
  console.error(`The smoke test needs Linux, with these on PATH: ${programs.join(', ')}.`);
  console.error(`On Debian, run: sudo apt-get install ${missing.join(' ')}`);
  process.exitCode = 1;
}
