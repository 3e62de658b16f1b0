import { type ReactNode } from 'react';
import { sceneOf } from '../board/scene/scene-of.ts';
import { SEALS } from '../core/explain/wall-gains.ts';
import { kindOf } from '../core/model/kind.ts';
import { tilesIn } from '../core/model/level.ts';
import { OPEN_TILE, type Tile } from '../core/model/tiles.ts';
import { capitalized, towerNoun } from '../core/words.ts';
import type { Session } from '../state/session/session.ts';
import { currentSearch, drawnPosition, shownOf } from '../state/session/shown.ts';
import { TileIcon } from './TileIcon.tsx';
import { useEdited, useSession } from './hooks.ts';

const MEANINGS = {
  start: 'Start',
  goal: 'Goal',
  wall: 'Wall',
  costly: 'Costly ground',
  added: 'Added wall',
  tower: 'Tower',
  route: 'Route',
  'legs-drawn': 'Legs',
  'lane-2': 'Lane 2',
  jump: 'Jump',
  unreachable: 'Out of reach',
  removed: 'Taken away',
  broken: 'Broken wall',
  wave: 'Reached',
  'wave-broken': 'Reached after a break',
  frontier: 'Frontier',
  queued: 'Waiting',
  expanding: 'Being expanded',
  working: 'Being searched',
  saving: 'Saves cells if broken',
  best: 'Best wall',
  yours: 'Your wall',
  gain: 'A wall adds cells',
  'gain-cost': 'A wall adds cost',
  loss: 'A wall shortens the route',
  seals: 'A wall seals the route',
  tried: 'Path being tried',
  longest: 'Longest so far',
  lost: 'Route that was lost',
  better: 'Best route',
  subject: 'Wall or cell being tried',
  waste: 'Waste edge',
  rim: 'Rim of the ring',
  swept: 'Swept',
};

type Mark = keyof typeof MEANINGS;

/** These speak of towers where that is what is placed. */
const ABOUT_PLACING = new Set<Mark>(['added', 'yours', 'gain', 'gain-cost', 'loss', 'seals']);

function marksOf(session: Session): Mark[] {
  const { puzzle, result } = shownOf(session, drawnPosition(session));
  const {
    route,
    wave,
    whatIf,
    gains,
    mistake,
    boxes,
    ownWalls,
    cut,
    removed,
    inspected,
    proof,
    planes,
  } = sceneOf(session);
  const { level, rules } = puzzle;
  const isMaze = kindOf({ level }).hasClassicTiles;
  const isAttempt = rules.isChallenge && !result;
  const showsWalls = !rules.isChallenge && (!wave || planes > 1) && !whatIf;
  const answer = session.solve?.solved?.answer;
  const isTrial = !!result?.trial;
  const hasBreaks = answer ? answer.broken.length > 0 : rules.against > 0;
  const isPresent: Record<Mark, boolean> = {
    // Beside a search, the line has no room for what the ends say themselves.
    start: isMaze && !wave && !whatIf && !gains,
    goal: isMaze && !wave && !whatIf && !gains,
    wall: showsWalls && rules.footprint === 1,
    tower: showsWalls && rules.footprint > 1,
    costly: level.costs !== null,
    yours: isAttempt,
    added: result !== null && ownWalls !== null,
    wave: wave !== null,
    'wave-broken': wave !== null && wave.recording.mostBreaks > 0,
    frontier: wave !== null && wave.frontier < wave.reached,
    queued: inspected !== null,
    expanding: inspected !== null,
    route: route !== null && !isTrial && isMaze,
    'legs-drawn': route !== null && route.moves > 0 && !isMaze,
    'lane-2': route?.lanes.length === 2,
    // A jump adds a cell to a path, but no move.
    jump:
      route !== null &&
      route.lanes.reduce((cells, { path }) => cells + path.length, 0) > route.cells,
    unreachable: cut !== null,
    removed: removed?.includes(1) ?? false,
    broken: route !== null && hasBreaks,
    working:
      !!result && !isTrial && !proof && (result.moment !== null || !!currentSearch(session)?.job),
    subject: wave !== null && boxes.length > 0,
    waste: !!proof?.waste.length,
    rim: proof?.region?.name === 'rim',
    swept: proof?.region?.name === 'swept',
    saving: whatIf !== null,
    best: whatIf !== null,
    gain: gains !== null && !kindOf({ level }).isWeighted,
    'gain-cost': gains !== null && kindOf({ level }).isWeighted,
    loss: gains?.some((gain) => gain < 0 && gain !== SEALS) ?? false,
    seals: gains !== null,
    tried: isTrial,
    longest: isTrial,
    lost: mistake !== null,
    better: mistake === null && route !== null && Boolean(answer?.effort?.better),
  };
  return (Object.keys(isPresent) as Mark[]).filter((mark) => isPresent[mark]);
}

/** One entry stands for all the numbered tiles of these kinds. */
const SERIES_NAMES: Partial<Record<Tile['kind'], string>> = {
  checkpoint: 'Checkpoint',
  entrance: 'Teleport in',
  exit: 'Teleport out',
};

function nameOf(tile: Tile): string {
  return SERIES_NAMES[tile.kind] ?? capitalized(tile.name);
}

/** The tiles on the board, but for the ends, which speak for themselves. A search needs their room. */
function tilesOf(session: Session): Tile[] {
  const { puzzle, wave, gains } = sceneOf(session);
  const tiles = (wave || gains) && !kindOf(puzzle).hasClassicTiles ? [] : tilesIn(puzzle.level);
  return tiles.filter(
    (tile, at) =>
      tile !== OPEN_TILE &&
      tile.kind !== 'start' &&
      tile.kind !== 'goal' &&
      nameOf(tile) !== nameOf(tiles[at - 1]),
  );
}

/** Names the marks that are on the board now. */
export function Legend(): ReactNode {
  const marks = useSession(marksOf);
  const tiles = useSession(tilesOf);
  const noun = useEdited(({ rules }) => towerNoun(rules.footprint));
  return (
    <ul className="legend" aria-label="Legend">
      {marks.map((mark) => (
        <li key={mark}>
          <i className={mark} />
          {ABOUT_PLACING.has(mark) ? MEANINGS[mark].replace('wall', noun) : MEANINGS[mark]}
        </li>
      ))}
      {tiles.map((tile) => (
        <li key={tile.id}>
          <TileIcon tile={tile} />
          {nameOf(tile)}
        </li>
      ))}
    </ul>
  );
}
