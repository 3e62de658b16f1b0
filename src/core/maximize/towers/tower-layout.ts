import { type Evaluator } from '../../route/evaluator.ts';
import { type TowerSearch } from './tower-search.ts';

/** Towers under revision, with the evaluator that scores them. */
export class TowerLayout {
  readonly evaluator: Evaluator;
  /** The towers that stand, in no order. */
  readonly sites: number[] = [];
  private readonly isSite: Uint8Array;
  private readonly offsets: Int32Array;

  /** The evaluator must hold the puzzle's own walls and no others. */
  constructor(
    { isSite, offsets }: TowerSearch,
    evaluator: Evaluator,
    sites: readonly number[] = [],
  ) {
    this.evaluator = evaluator;
    this.isSite = isSite;
    this.offsets = offsets;
    this.replaceBy(sites);
  }

  fits(site: number): boolean {
    const { offsets } = this;
    const { layout } = this.evaluator;
    if (!this.isSite[site]) return false;
    for (let at = 0; at < offsets.length; at++) if (layout[site + offsets[at]]) return false;
    return true;
  }

  add(site: number): void {
    this.toggle(site);
    this.sites.push(site);
  }

  /** Takes down the tower at this position in `sites`, and returns its site. The last one takes its position. */
  removeAt(position: number): number {
    const { sites } = this;
    const site = sites[position];
    this.toggle(site);
    sites[position] = sites[sites.length - 1];
    sites.pop();
    return site;
  }

  remove(site: number): void {
    this.removeAt(this.sites.lastIndexOf(site));
  }

  replaceBy(sites: readonly number[]): void {
    while (this.sites.length > 0) this.removeAt(this.sites.length - 1);
    for (const site of sites) this.add(site);
  }

  private toggle(site: number): void {
    const { offsets, evaluator } = this;
    for (let at = 0; at < offsets.length; at++) evaluator.toggle(site + offsets[at]);
  }
}
