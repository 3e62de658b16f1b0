/** What a solution needs of CPython and Pyodide lacks: threads, a process that ends, and a deep stack. */
export const STAND_INS = String.raw`
import collections, functools, os, sys, threading

set_recursion_limit = sys.setrecursionlimit
# The harness's own frames, and those of Python 2's helpers, are not the solution's.
SPARE_FRAMES = 20
CacheInfo = collections.namedtuple('CacheInfo', 'hits misses maxsize currsize')


class Unsupported(BaseException):
    pass


class Deadlock(BaseException):
    pass


class Process:
    current = None

    def __init__(self, recursion_limit):
        self.recursion_limit, self.frames_a_call = recursion_limit, 1
        self.exit_handlers, self.thread_errors, self.has_threads = [], [], False

    def limit_recursion(self, limit):
        self.recursion_limit = limit
        set_recursion_limit(min(limit * self.frames_a_call + SPARE_FRAMES, 2 ** 31 - 1))


class Thread(threading.Thread):
    """Programs start a thread to get a deeper stack. Running it at once is one schedule that CPython allows."""
    def start(self):
        Process.current.has_threads = True
        try:
            self.run()
        except SystemExit:
            pass
        except Exception as error:
            Process.current.thread_errors.append(error)

    def join(self, timeout=None):
        pass


def wait(condition, timeout=None):
    """Queues, events and semaphores all wait here, where nothing can wake them."""
    if Process.current.has_threads:
        raise Unsupported('This code has threads that wait for each other, and here only one runs at a time.')
    if timeout is None:
        raise Deadlock
    return False


threading.Condition.wait = wait


def at_exit(function, *arguments, **options):
    Process.current.exit_handlers.append(functools.partial(function, *arguments, **options))
    return function


def not_at_exit(function):
    handlers = Process.current.exit_handlers
    handlers[:] = [handler for handler in handlers if handler.func != function]


def exit_at_once(status):
    """What has not been flushed by now is lost."""
    os.dup2(nowhere := os.open(os.devnull, os.O_WRONLY), 1)
    if nowhere != 1:
        os.close(nowhere)
    Process.current.exit_handlers.clear()
    sys.exit(status)


def lru_cache(maxsize=128, typed=False):
    """The real one is in C, and 400 nested calls through C overflow the engine's stack. Python's own use none."""
    if callable(maxsize):
        return lru_cache()(maxsize)
    Process.current.frames_a_call = 2
    Process.current.limit_recursion(Process.current.recursion_limit)

    def decorate(function):
        results = {} if maxsize is None else collections.OrderedDict()
        hits = misses = 0

        @functools.wraps(function)
        def cached(*arguments, **options):
            nonlocal hits, misses
            key = (arguments, CacheInfo, *options.items()) if options else arguments
            if typed:
                key = key, *map(type, arguments)
            if key in results:
                hits += 1
                if maxsize is not None:
                    results.move_to_end(key)
                return results[key]
            misses += 1
            result = results[key] = function(*arguments, **options)
            if maxsize is not None and len(results) > maxsize:
                results.popitem(last=False)
            return result

        cached.cache_clear = results.clear
        cached.cache_info = lambda: CacheInfo(hits, misses, maxsize, len(results))
        return cached
    return decorate


SYS = dict(
    maxsize=2 ** 63 - 1,
    setrecursionlimit=lambda limit: Process.current.limit_recursion(limit),
    getrecursionlimit=lambda: Process.current.recursion_limit)
MODULES = {
    'threading': dict(Thread=Thread, stack_size=lambda size=0: 0),
    'atexit': dict(register=at_exit, unregister=not_at_exit),
    'os': dict(_exit=exit_at_once),
    'functools': dict(lru_cache=lru_cache, cache=lambda function: lru_cache(None)(function)),
    'resource': dict(
        RLIMIT_DATA=2, RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1,
        getrlimit=lambda kind: (-1, -1), setrlimit=lambda kind, limits: None),
}
`;
