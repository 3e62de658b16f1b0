/** Python 2 orders any two objects. Each function here tries Python 3's fast way first. */
export const ORDERING_2 = String.raw`
import bisect, builtins, functools, heapq, numbers, queue


def rank(value):
    if value is None:
        return 0, '', 0
    return (1, '', 0) if isinstance(value, numbers.Number) else (2, type(value).__name__, id(value))


def cmp(a, b):
    if isinstance(a, (tuple, list)) and isinstance(b, tuple if isinstance(a, tuple) else list):
        for x, y in zip(a, b):
            if x is not y and not x == y:
                return cmp(x, y)
        return cmp(len(a), len(b))
    try:
        return 0 if a == b else -1 if a < b else 1
    except TypeError:
        if isinstance(a, dict) and isinstance(b, dict):
            return cmp(len(a), len(b)) or cmp(sorted(a.items()), sorted(b.items()))
        return cmp(rank(a), rank(b))


Key = functools.cmp_to_key(cmp)


def lt(a, b):
    try:
        return a < b
    except TypeError:
        return cmp(a, b) < 0


def le(a, b):
    try:
        return a <= b
    except TypeError:
        return cmp(a, b) <= 0


def gt(a, b):
    try:
        return a > b
    except TypeError:
        return cmp(a, b) > 0


def ge(a, b):
    try:
        return a >= b
    except TypeError:
        return cmp(a, b) >= 0


def keyed(wrap, key):
    return wrap if key is None else lambda item: wrap(key(item))


def sorted(iterable, cmp=None, key=None, reverse=False):
    items = list(iterable)
    if cmp is None:
        try:
            return builtins.sorted(items, key=key, reverse=reverse)
        except TypeError:
            pass
    wrap = Key if cmp is None else functools.cmp_to_key(cmp)
    return builtins.sorted(items, key=keyed(wrap, key), reverse=reverse)


def extreme(choose):
    def chosen(*items, key=None):
        if len(items) == 1:
            items = list(items[0])
        try:
            return choose(items, key=key)
        except TypeError:
            return choose(items, key=keyed(Key, key))
    return chosen


def searching(search):
    def position(a, x, lo=0, hi=None):
        try:
            return search(a, x, lo, hi)
        except TypeError:
            return search(a, Key(x), lo, hi, key=Key)
    return position


def inserting(search):
    return lambda a, x, lo=0, hi=None: a.insert(search(a, x, lo, hi), x)


bisect_left, bisect_right = searching(bisect.bisect_left), searching(bisect.bisect_right)
BISECT = dict(
    bisect_left=bisect_left, bisect_right=bisect_right, bisect=bisect_right,
    insort_left=inserting(bisect_left), insort_right=inserting(bisect_right), insort=inserting(bisect_right))


# A heap that Python 3 has given up on half-way is hard to mend, so these never try its way.
def rise(heap, at, top):
    item = heap[at]
    while at > top and lt(item, heap[(at - 1) >> 1]):
        heap[at] = heap[(at - 1) >> 1]
        at = (at - 1) >> 1
    heap[at] = item


def sink(heap, top):
    at, item, size = top, heap[top], len(heap)
    while (child := 2 * at + 1) < size:
        if child + 1 < size and not lt(heap[child], heap[child + 1]):
            child += 1
        heap[at] = heap[child]
        at = child
    heap[at] = item
    rise(heap, at, top)


def heappush(heap, item):
    list.append(heap, item)
    rise(heap, len(heap) - 1, 0)


def heapreplace(heap, item):
    least, heap[0] = heap[0], item
    sink(heap, 0)
    return least


def heappop(heap):
    if len(heap) < 2:
        return heapq.heappop(heap)
    return heapreplace(heap, list.pop(heap))


def heapify(heap):
    for at in reversed(range(len(heap) // 2)):
        sink(heap, at)


HEAPQ = dict(
    heappush=heappush, heappop=heappop, heapreplace=heapreplace, heapify=heapify,
    heappushpop=lambda heap, item: heapreplace(heap, item) if heap and lt(heap[0], item) else item,
    nsmallest=lambda n, iterable, key=None: heapq.nsmallest(n, iterable, keyed(Key, key)),
    nlargest=lambda n, iterable, key=None: heapq.nlargest(n, iterable, keyed(Key, key)),
    merge=lambda *iterables: heapq.merge(*iterables, key=Key))


class PriorityQueue(queue.PriorityQueue):
    def _put(self, item):
        heappush(self.queue, item)

    def _get(self):
        return heappop(self.queue)
`;
