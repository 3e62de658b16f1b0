# Prints what Python 2 does differently. language.txt is what CPython 2.7.15 prints for it.
import bisect, heapq, itertools, math, string, sys, Queue
from collections import OrderedDict, defaultdict
from sets import Set

print 1, 'a # b',  # a comment
print `1 + 1`, 1 <> 2, 10L, 0777, 0xFFL, 1.05, 1e-05, 00, ur'a\b'
print
if 1: print (1, 2); print ('%d') % 3
print >>sys.stdout, [x for x in 1, 2], x, [[y for y in range(x)] for x in [z for z in (1, 2)]], y
print """two
lines""", \
    3
try:
	raise ValueError, 'old'
except (KeyError, ValueError), error:
        print error.message
exec 'print(5)' in {}

def add((a, (b, c)),  # a tuple
        d=(1, 2)):
    return a + b + c + d[0]
print add((1, (2, 3))), map(lambda (a, b): a * b, [(2, 3)]), (lambda k, (a, b): k + b)(1, (2, 3))

cells = [7, 7.0]
cells[0] /= 2
cells[1] /= 2
print 7 / 2, -7 / 2, 7 / 2.0, cells, 1 / 3.0, round(2.5), round(-0.5), round(2.675, 2), math.ceil(1.5)
print None < 0 < 'a', [] > 9, (1, None) < (1, 0), min(3, None), max([None, 2]), 0 <= cells[0] + 1 < 4
print sorted([2, None, 'a', (1,), [1]]), sorted([1, 3, 2], lambda a, b: b - a), cmp(1, 2)
cells.sort(cmp=lambda a, b: cmp(b, a))
bisect.insort(cells, None)
print cells

heap = [(n * 7 % 5, n % 3 or None) for n in range(9)]
heapq.heapify(heap)
heapq.heappush(heap, (0, 'a'))
print [heapq.heappop(heap) for _ in range(10)]

class Ranked:
    def __init__(self, rank): self.rank = rank
    def __cmp__(self, other): return cmp(self.rank, other.rank)
    def __nonzero__(self): return self.rank > 1
queue = Queue.PriorityQueue()
for rank in 3, 1, 2: queue.put((0, Ranked(rank)))
print [queue.get()[1].rank for _ in range(3)], bool(Ranked(1)), Ranked(1) == Ranked(1)
try: hash(Ranked(1))
except TypeError: print 'unhashable'

class Equal(object):
    items = next = 4
    def __eq__(self, other): return True
print len({Equal(), Equal()}), Equal() != Equal(), Equal().items, Equal.next

class Countdown(object):
    left = 2
    def __iter__(self): return self
    def next(self):
        if not self.left: raise StopIteration
        self.left -= 1
        return self.left
print list(Countdown()), Countdown().next(), iter([5]).next(), (n for n in [6]).next()

table = defaultdict(int, {1: 2})
print table.keys() + table.values(), table.items()[0], table.has_key(1), list(table.iteritems())
print OrderedDict([(2, 1)]).keys()[0], len(Set([1, 1])), string.lowercase[:2], sys.maxint, sys.version_info[0]
print range(2) + [2], zip('a', 'b')[0], filter(None, (0, 1)), filter(str.isdigit, 'a1'), map(None, [1], [2, 3])
print reduce(lambda a, b: a + b, xrange(4)), list(itertools.izip([1], itertools.imap(abs, [-2]))), long(2)

def shadowed():
    n = 9
    squares = [n * n for n in range(3) if n]
    return n, squares, sum(n for n in range(5)), n
print shadowed()

class Board:
    side = 2
    cells = [[0] * side for _ in range(side)]
def late():
    from math import *
    total = floor(1.5)
    global total
late()
print Board.cells, total
