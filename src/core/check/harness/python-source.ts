/** The Python half of the harness. Its value is `run`, which takes and returns JSON. */
export const PYTHON_HARNESS = String.raw`
import builtins, json, os, re, sys, threading, time, traceback, types

FILE = 'solution.py'
STDIN, STDOUT, STDERR = '/tmp/stdin', '/tmp/stdout', '/tmp/stderr'
MOST_BYTES_READ = 65536
dumps, loads, clock = json.dumps, json.loads, time.perf_counter

# LeetCode imports these for every solution.
LEETCODE_NAMES = {}
exec('''
from string import *
from re import *
from collections import *
from heapq import *
from bisect import *
from copy import *
from math import *
from itertools import *
from functools import *
from operator import *
from sys import maxsize, setrecursionlimit
from typing import *
from collections import Counter, OrderedDict
from builtins import pow, abs
import string, re, collections, heapq, bisect, copy, math, itertools, functools, operator, sys
import datetime, io, json, random, time
''', LEETCODE_NAMES)
# LeetCode has these too, so code that uses them is not at fault.
SORTED_CONTAINERS = 'SortedList', 'SortedDict', 'SortedSet'
TYPE_NAMES = {}
exec('from typing import *', TYPE_NAMES)

# Programs start a thread to get a deeper stack. Pyodide has no threads, so it runs at once.
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
threading.stack_size = lambda size=0: 0
builtins.exit = builtins.quit = os._exit = sys.exit

for name, path in ('stdin', STDIN), ('stdout', STDOUT):
    os.unlink('/dev/' + name)
    os.symlink(path, '/dev/' + name)

PYTHON_2_SYNTAX = re.compile(r'''^\s*(.*:\s*)?print\s+[\w"'\[>]|<>|\bexcept\s+\w+\s*,|\b\d+L\b|\blambda\s*\(|\bdef \w+\((.*,\s*)?\(''')
PYTHON_2_NAME = re.compile(
    r"(?:name|module named|attribute) '(xrange|raw_input|unicode|long|cmp|reduce|Queue|maxint"
    r"|iteritems|itervalues|iterkeys|has_key|izip|imap)'")


class Refusal(Exception):
    pass


def python_2(line, sign):
    return Refusal(
        f'This code is Python 2: line {line} {sign}. Only Python 3 runs here. Change that line, '
        'or test it with your own Python 2 through mazebreak check --judge NAME -- COMMAND.')


def compiled(source):
    try:
        return compile(source, FILE, 'exec')
    except SyntaxError as error:
        text = source.split('\n')[(error.lineno or 1) - 1:][:1] or ['']
        if PYTHON_2_SYNTAX.search(text[0]):
            raise python_2(error.lineno, f'reads "{text[0].strip()[:60]}"')
        raise Refusal(f'This code does not parse. Line {error.lineno}: {type(error).__name__}: {error.msg}')


def redirect(text):
    """Real files stand behind the streams, so that open(0) and os.read work as input() does."""
    with open(STDIN, 'w') as file:
        file.write(text)
    written = os.O_WRONLY | os.O_CREAT | os.O_TRUNC | os.O_APPEND
    for number, (path, flags) in enumerate([(STDIN, os.O_RDONLY), (STDOUT, written), (STDERR, written)]):
        opened = os.open(path, flags)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
    sys.stdin = sys.__stdin__ = open(0, closefd=False)
    sys.stdout = sys.__stdout__ = open(1, 'w', encoding='utf-8', closefd=False)
    sys.stderr = sys.__stderr__ = open(2, 'w', encoding='utf-8', closefd=False)


def end_of(path):
    with open(path, 'rb') as file:
        file.seek(max(0, os.path.getsize(path) - MOST_BYTES_READ))
        return file.read().decode(errors='replace')


def function_in(names, wanted):
    owner = names.get('Solution')
    if isinstance(owner, type) and hasattr(owner, wanted):
        return getattr(owner(), wanted)
    if callable(names.get(wanted)):
        return names[wanted]
    raise Refusal(f'This judge calls a function named {wanted}, and the code has none.')


def crash(error):
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    line = lines[-1] if lines else None
    if isinstance(error, (NameError, ImportError, AttributeError)):
        if old := PYTHON_2_NAME.search(str(error)):
            if old[1] != 'Queue' or isinstance(error, ImportError):
                return refused(python_2(line, f'uses {old[1]}'))
    is_sorted_container = isinstance(error, NameError) and error.name in SORTED_CONTAINERS
    if is_sorted_container or isinstance(error, ModuleNotFoundError):
        verb = 'uses' if is_sorted_container else 'imports'
        return refused(
            f'Line {line} {verb} {error.name}, but only the standard library is here. '
            'Test it with your own Python through mazebreak check --judge NAME -- COMMAND.')
    message = type(error).__name__ + (f': {error}' if str(error) else '')
    is_exhausted = isinstance(error, MemoryError) or 'Stack overflow' in message
    return {'kind': 'crash', 'message': message[:500], 'line': line, 'isExhausted': is_exhausted}


def refused(reason):
    return {'kind': 'refused', 'message': str(reason)}


def returned(value):
    is_number = type(value) in (int, float) and abs(value) < 2 ** 53
    return {'kind': 'returned', 'value': value if is_number else repr(value)[:200]}


codes = {}


def execute(request, names):
    source, wanted = request['source'], request['functionName']
    if source not in codes:
        codes[source] = compiled(source)
    try:
        exec(codes[source], names)
    except SystemExit as stop:
        if wanted or stop.code not in (None, 0):
            raise
    if not wanted:
        return {'kind': 'printed'}
    answers = [function_in(names, wanted)(*arguments) for arguments in request['calls']]
    return returned(answers[-1])


def run(text, set_timer):
    request = loads(text)
    # Each case gets a new module, so that a failure never depends on the cases before it.
    module = types.ModuleType('solution' if request['functionName'] else '__main__')
    sys.modules[module.__name__] = module
    names = vars(module)
    names.update(LEETCODE_NAMES if request['isLeetCode'] else TYPE_NAMES)
    sys.setrecursionlimit(550000 if request['isLeetCode'] else 1000)
    redirect(request['input'])
    began = clock()
    try:
        try:
            set_timer(True)
            result = execute(request, names)
        finally:
            set_timer(False)
    except Refusal as refusal:
        result = refused(refusal)
    except KeyboardInterrupt:
        result = {'kind': 'timeout'}
    except BaseException as error:
        result = crash(error)
    result['ms'] = (clock() - began) * 1000
    for stream in sys.stdout, sys.__stdout__, sys.__stderr__:
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            pass  # The program closed or replaced it.
    names.clear()
    return dumps({**result, 'stdout': end_of(STDOUT), 'stderr': end_of(STDERR)})


run
`;
