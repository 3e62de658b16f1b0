import { existsSync, readFileSync } from 'node:fs';

export function isRootOnDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/os-release')) return false;
  return /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
}

export function aptCommand(packages) {
  const install = 'DEBIAN_FRONTEND=noninteractive apt-get install --yes';
  return `apt-get update && ${install} ${packages.join(' ')}`;
}
