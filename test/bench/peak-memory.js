import { existsSync, readFileSync } from 'node:fs';

/** In megabytes. On Linux, maxRSS would count what the parent held when it started this process. */
export function peakMemory(pid = 'self') {
  const status = `/proc/${pid}/status`;
  if (!existsSync(status)) return pid === 'self' ? process.resourceUsage().maxRSS / 1000 : NaN;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))[1]) / 1000;
}
