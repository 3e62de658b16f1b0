// What LeetCode gives to every JavaScript solution: lodash, and the classes of datastructures-js.
import { Deque } from '@datastructures-js/deque';
import { Heap, MaxHeap, MinHeap } from '@datastructures-js/heap';
import { PriorityQueue } from '@datastructures-js/priority-queue';
import { Queue } from '@datastructures-js/queue';
import { type Translation } from './javascript-source.ts';

/** What a judge has besides Node. */
export interface Library {
  readonly globals: Readonly<Record<string, unknown>>;
  readonly modules: Readonly<Record<string, unknown>>;
  /** The globals that it has and we lack. */
  readonly lacking: readonly string[];
}

// prettier-ignore
const LACKING = [
  'Stack', 'LinkedList', 'LinkedListNode', 'DoublyLinkedList', 'DoublyLinkedListNode', 'EnhancedSet',
  'BinarySearchTree', 'AvlTree', 'Trie', 'Graph', 'DirectedGraph', 'ListNode', 'TreeNode',
];

type Compare = (a: unknown, b: unknown) => number;
type PriorityOf = (element: unknown) => number;
/** Up to version 5 the constructors took this. Since version 6 they take a function. */
interface OldOptions {
  readonly compare?: Compare;
  readonly priority?: PriorityOf;
}

/** What a queue of version 5 gives back, unless it has a `compare`. */
class Entry {
  readonly priority: number;
  readonly element: unknown;

  constructor(priority: number, element: unknown) {
    this.priority = priority;
    this.element = element;
  }
}

class AnyPriorityQueue extends PriorityQueue<unknown> {
  constructor(options: Compare | OldOptions, values?: unknown[]) {
    super(typeof options === 'function' ? options : (options.compare as Compare), values);
  }
}

/**
 * A queue of the least (`sign` 1) or the greatest (-1) first, in whichever version it is used as.
 * Bare numbers are put in alike in both, and then only `readsElement` tells what is expected back.
 */
function orderedQueue(sign: number, readsElement: boolean): unknown {
  return class OrderedQueue extends PriorityQueue<unknown> {
    readonly #options: PriorityOf | OldOptions | undefined;

    static override fromArray<Value>(values: Value[], priorityOf?: unknown): PriorityQueue<Value> {
      return new OrderedQueue(priorityOf as PriorityOf, values) as PriorityQueue<Value>;
    }

    constructor(options?: PriorityOf | OldOptions, values?: unknown[]) {
      const priorityOf: PriorityOf =
        typeof options === 'function'
          ? options
          : (value) => (value instanceof Entry ? value.priority : (value as number));
      const compare: Compare = (a, b) =>
        (sign > 0 ? priorityOf(a) <= priorityOf(b) : priorityOf(a) >= priorityOf(b)) ? -1 : 1;
      super((options as OldOptions | undefined)?.compare ?? compare, values);
      this.#options = options;
    }

    override enqueue(element: unknown, given?: number): this {
      const options = this.#options;
      const isBare = typeof options === 'function' || options?.compare || element instanceof Entry;
      const priority = isBare
        ? undefined
        : (given ?? options?.priority?.(element) ?? (readsElement ? Number(element) : undefined));
      super.enqueue(priority === undefined ? element : new Entry(priority, element));
      return this;
    }
  };
}

export async function leetCodeLibrary({ names, properties }: Translation): Promise<Library> {
  const readsElement = properties.has('element');
  const usesLodash = names.has('_') || names.has('lodash');
  const lodash = usesLodash ? (await import('lodash')).default : undefined;
  const heaps = { Heap, MinHeap, MaxHeap };
  const priorityQueues = {
    PriorityQueue: AnyPriorityQueue,
    MinPriorityQueue: orderedQueue(1, readsElement),
    MaxPriorityQueue: orderedQueue(-1, readsElement),
  };
  return {
    globals: { Queue, Deque, ...heaps, ...priorityQueues, _: lodash },
    modules: {
      lodash,
      '@datastructures-js/queue': { Queue },
      '@datastructures-js/deque': { Deque },
      '@datastructures-js/heap': heaps,
      '@datastructures-js/priority-queue': priorityQueues,
    },
    lacking: LACKING,
  };
}
