import { describeMeasure, measureOf } from '../../core/explain/describe.ts';
import { count, towerNoun } from '../../core/words.ts';
import type { Session } from '../../state/session/session.ts';
import { currentSearch, drawnPosition, shownOf, unitShown } from '../../state/session/shown.ts';
import { captionOfBuild, captionOfMoment, captionOfWork } from './captions.ts';

/** The line under the timeline of a result. `place` says which step of how many this is. */
export function describeResultStep(session: Session, step: number, place: string): string {
  const { view, build } = session;
  const { result } = shownOf(session, drawnPosition(session));
  if (!result) return place;
  const { answer, incumbent, board, moment, activities } = result;
  const unit = unitShown(session);
  if (view.timeline === 'build')
    return build?.found
      ? captionOfBuild(build.found, board, step, unit)
      : 'Finding the build order…';
  if (view.timeline === 'budgets')
    return `${place}: ${count(incumbent.added, towerNoun(board.rules.footprint))}, ${describeMeasure(incumbent.route, measureOf(incumbent.route), unit)}`;
  if (moment) return `${place}: ${captionOfMoment(moment, activities, answer.best, unit).title}`;
  return `${place}: ${currentSearch(session)?.job ? captionOfWork(activities).title : 'The result'}`;
}
