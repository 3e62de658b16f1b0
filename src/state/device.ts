import { clamp } from '../core/arrays.ts';
import { type Device } from './job-runner.ts';

// These are judgements. A phone closes a tab that takes too much, with no error to catch.
const SEARCH_BYTES_PER_GIGABYTE = 75e6;
const LEAST_SEARCH_BYTES = 50e6;
const MOST_SEARCH_BYTES = { handheld: 300e6, desktop: 600e6 };
/** Safari and Firefox do not say how much memory there is. */
const ASSUMED_GIGABYTES = { handheld: 2, desktop: 8 };

/** What a search may use of the device that the page runs on. */
export function deviceOf(page: Window): Device {
  const navigator: Navigator & { readonly deviceMemory?: number } = page.navigator;
  const kind = page.matchMedia('(pointer: coarse)').matches ? 'handheld' : 'desktop';
  const share = SEARCH_BYTES_PER_GIGABYTE * (navigator.deviceMemory ?? ASSUMED_GIGABYTES[kind]);
  return {
    cores: navigator.hardwareConcurrency,
    memory: clamp(share, LEAST_SEARCH_BYTES, MOST_SEARCH_BYTES[kind]),
  };
}
