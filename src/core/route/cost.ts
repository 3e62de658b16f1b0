/** A cost of `straight + diagonal × √2`. Both parts are whole numbers, so sums of costs are exact. */
export interface Cost {
  readonly straight: number;
  readonly diagonal: number;
}

/**
 * A cost as one number. Add the parts first and call this last: the results then compare exactly.
 *
 * Equal costs have equal parts, since √2 is irrational, and so they give the very same number. If
 * two costs differ by p + q√2, then p² − 2q² is a whole number other than 0, so costs of up to V
 * are at least 1 / 2V apart. Rounding moves each by less than 3V / 2⁵³. It therefore cannot swap or
 * merge two costs below 27 million, which is three million steps over the dearest ground.
 */
export function costValue(straight: number, diagonal: number): number {
  return straight + diagonal * Math.SQRT2;
}

export function sumOfCosts(costs: readonly Cost[]): Cost {
  let [straight, diagonal] = [0, 0];
  for (const cost of costs) {
    straight += cost.straight;
    diagonal += cost.diagonal;
  }
  return { straight, diagonal };
}
