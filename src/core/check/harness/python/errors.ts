/** Tells an error that the judge would see too from one that is due to what we lack. */
export const ERRORS = String.raw`
import errno, re, sys, types
from mazebreak import builtins2
from mazebreak.dialects import FILE
from mazebreak.stand_ins import Deadlock, Unsupported

WAY_ROUND = 'Test it with your own Python through mazebreak check --judge NAME -- COMMAND.'
# Baekjoon has the standard library alone, but it also offers PyPy.
PACKAGES = {'numpy', 'scipy', 'pandas', 'sortedcontainers', 'networkx', 'six', 'more_itertools', 'precompiled'}
PYPY_MODULES = {'__pypy__', 'pypyjit'}
OLDER_MODULES = {'thread', 'exceptions', 'copy_reg', 'UserString', 'repr', 'new', 'md5', 'imp', 'commands'}
SORTED_CONTAINERS = {'SortedList', 'SortedKeyList', 'SortedDict', 'SortedSet', 'sortedcontainers'}
ONLY_IN_PYODIDE = re.compile(r"can't start new thread|too large to convert to C|index-sized integer")
ONLY_IN_PYTHON_3 = re.compile(
    r"not supported between instances|\bbytes\b|generator raised StopIteration"
    r"|object has no attribute '(decode|func_\w+|im_\w+|__cmp__)'|name '(buffer|coerce|execfile)'")


class Refusal(BaseException):
    pass


def lack_behind(error, judge, version):
    """What the judge has, or may have, that would have kept this error from happening."""
    if isinstance(error, ModuleNotFoundError):
        top = (error.name or '').partition('.')[0]
        is_standard = top in sys.stdlib_module_names and not (version == 2 and top in builtins2.NEWER_MODULES)
        others = PYPY_MODULES if judge.startswith('baekjoon') else PACKAGES
        if is_standard or top in others or version == 2 and top in OLDER_MODULES:
            return f'imports {top}, which the Python here lacks'
    elif isinstance(error, NameError) and judge == 'leetcode' and error.name in SORTED_CONTAINERS:
        return f'uses {error.name}, which the Python here lacks'
    elif isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP, errno.ENODEV):
        return 'needs an operating system, which the Python here lacks'
    elif isinstance(error, (RuntimeError, OverflowError)) and ONLY_IN_PYODIDE.search(str(error)):
        return f'does what the Python here cannot ({error})'
    elif version == 2 and (ONLY_IN_PYTHON_3.search(str(error)) or is_older_name(error)):
        return f'may need a part of Python 2.7 that is not here ({error})'


def is_older_name(error):
    if isinstance(error, ImportError):
        module, name = error.name, error.name_from
    elif isinstance(error, AttributeError) and isinstance(error.obj, types.ModuleType):
        module, name = error.obj.__name__, error.name
    else:
        return False
    return name is not None and name not in builtins2.NEWER_NAMES.get(module, ())


def take_line(error):
    """Frees the traceback a frame at a time, since freeing a long one at once overflows the engine's stack."""
    entries, line = [], None
    entry, error.__traceback__ = error.__traceback__, None
    while entry:
        entries.append(entry)
        entry = entry.tb_next
    while entries:
        entry = entries.pop()
        entry.tb_next = None
        if line is None and entry.tb_frame.f_code.co_filename == FILE:
            line = entry.tb_lineno
    return line


def reply_to(error, judge, version):
    line = take_line(error)
    if isinstance(error, Deadlock):
        return {'kind': 'timeout'}
    if isinstance(error, Refusal):
        return {'kind': 'refused', 'message': str(error)}
    if isinstance(error, Unsupported):
        return {'kind': 'unsupported', 'message': f'{error} {WAY_ROUND}'}
    if lack := lack_behind(error, judge, version):
        return {'kind': 'unsupported', 'message': f'{f"Line {line}" if line else "This code"} {lack}. {WAY_ROUND}'}
    message = type(error).__name__ + (f': {error}' if str(error) else '')
    is_exhausted = isinstance(error, MemoryError) or isinstance(error, RecursionError) and 'Stack overflow' in message
    return {'kind': 'crash', 'message': message[:500], 'line': line, 'isExhausted': is_exhausted}
`;
