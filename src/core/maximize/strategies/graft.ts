import { type Steps } from '../../steps.ts';
import { markPath, walkPath } from '../field.ts';
import { type Draft } from './draft.ts';

const PATH_CELLS_PER_WORK = 10;

/** Copies into the draft each patch where another seat's path differs and is longer, if it fits. */
export function* graft(draft: Draft, other: Int32Array): Steps {
  const { field, onPath } = draft;
  const { stride } = field;
  const differs = markPath(field, other).map((mark, spot) => mark ^ onPath[spot]);
  const around = [-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1];
  for (let first = differs.indexOf(1); first >= 0; first = differs.indexOf(1, first)) {
    const patch = [first];
    differs[first] = 0;
    let gain = 0;
    for (const spot of patch) {
      gain += onPath[spot] ? -1 : 1;
      for (const offset of around) {
        if (!differs[spot + offset]) continue;
        differs[spot + offset] = 0;
        patch.push(spot + offset);
      }
    }
    if (gain <= 0) continue;
    for (const spot of patch) onPath[spot] ^= 1;
    if (walkPath(field, onPath)?.length === draft.cells + gain) draft.cells += gain;
    else for (const spot of patch) onPath[spot] ^= 1;
    yield draft.cells / PATH_CELLS_PER_WORK;
  }
}
