import { type ReactNode } from 'react';
import { usesHeap } from '../../core/explain/methods/names.ts';
import type { LoggedStep } from '../../core/explain/step-log.ts';
import { pointOf, type Size } from '../../core/model/geometry.ts';
import type { MethodName } from '../../core/model/methods.ts';
import { isQueued } from '../../core/route/trace.ts';
import { formatNumber } from '../../core/words.ts';
import type { Inspection } from '../../state/session/inspection.ts';
import { directionOf, measuresOf, verdictOn } from './words.ts';

const MOST_ENTRIES_LISTED = 8;

interface TableProps {
  readonly size: Size;
  readonly method: MethodName;
  readonly inspection: Inspection;
}

function measureHeadings(method: MethodName): ReactNode {
  return measuresOf(method).map(({ name }) => (
    <th key={name} className="number">
      {name}
    </th>
  ));
}

function measureCells(method: MethodName, step: LoggedStep): ReactNode {
  return measuresOf(method).map(({ name, of }) => (
    <td key={name} className="number">
      {formatNumber(of(step))}
    </td>
  ));
}

export function NeighbourTable({ size, method, inspection }: TableProps): ReactNode {
  const { current, neighbours, step } = inspection;
  return (
    <table>
      <caption>Neighbours</caption>
      <thead>
        <tr>
          <th>Step</th>
          <th className="verdict">What happens</th>
          {measureHeadings(method)}
        </tr>
      </thead>
      <tbody>
        {current &&
          neighbours.map((neighbour) => (
            <tr
              key={neighbour.cell}
              className={
                isQueued(neighbour)
                  ? 'taken'
                  : neighbour.kind === 'skipFlagged'
                    ? 'lost'
                    : 'skipped'
              }
              aria-current={neighbour === step || undefined}
            >
              <td>{directionOf(size, current.cell, neighbour.cell)}</td>
              <td className="verdict">{verdictOn(method, neighbour, current)}</td>
              {measureCells(method, neighbour)}
            </tr>
          ))}
      </tbody>
    </table>
  );
}

export function QueueTable({ size, method, inspection }: TableProps): ReactNode {
  const { queue, neighbours } = inspection;
  const unlisted = queue.length - MOST_ENTRIES_LISTED;
  return (
    <table>
      <caption>
        {usesHeap(method) ? 'Heap' : 'Queue'} of {formatNumber(queue.length)}, next on top
      </caption>
      <thead>
        <tr>
          <th className="number">Row</th>
          <th className="number">Column</th>
          <th className="number">Breaks</th>
          {measureHeadings(method)}
        </tr>
      </thead>
      <tbody>
        {queue.slice(0, MOST_ENTRIES_LISTED).map((entry) => (
          <tr key={entry.entry} className={neighbours.includes(entry) ? 'taken' : undefined}>
            <td className="number">{pointOf(size, entry.cell)[1]}</td>
            <td className="number">{pointOf(size, entry.cell)[0]}</td>
            <td className="number">{entry.breaks}</td>
            {measureCells(method, entry)}
          </tr>
        ))}
        {unlisted > 0 && (
          <tr className="skipped">
            <td colSpan={3 + measuresOf(method).length}>and {formatNumber(unlisted)} more</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
