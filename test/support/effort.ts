/** True under `npm run test:long`, which starts Vitest with `--mode long`. */
export const IS_LONG = process.env.MODE === 'long';

/** How many runs a property gets: `quick` in `npm test`, and `long` in `npm run test:long`. */
export const effort = (quick, long = 10 * quick) => (IS_LONG ? long : quick);
