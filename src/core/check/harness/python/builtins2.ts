/** Python 2's built-in names, methods and standard library, where they differ from Python 3's. */
export const BUILTINS_2 = String.raw`
import builtins, collections.abc, functools, io, itertools, math, operator, string, sys, time, types
from mazebreak import ordering2, syntax2


def divide(a, b):
    return a // b if isinstance(a, int) and isinstance(b, int) else a / b


class Divisor(int):
    """Makes /= round down, while its target is still evaluated once."""
    def __rtruediv__(self, dividend):
        return divide(dividend, int(self))


def print_to(file, *values, ends_line=True):
    file = sys.stdout if file is None else file
    texts = [repr(float(f'{value:.12g}')) if type(value) is float else str(value) for value in values]
    if texts and getattr(file, 'softspace', False):
        texts.insert(0, '')
    file.write(' '.join(texts) + '\n' * ends_line)
    if hasattr(file, '__dict__'):
        file.softspace = not ends_line and not texts[-1].endswith('\n')


def old_map(function, *iterables):
    if len(iterables) == 1:
        return list(iterables[0]) if function is None else [function(item) for item in iterables[0]]
    return [row if function is None else function(*row) for row in itertools.zip_longest(*iterables)]


def old_filter(function, iterable):
    kept = filter(function, iterable)
    return ''.join(kept) if isinstance(iterable, str) else tuple(kept) if isinstance(iterable, tuple) else list(kept)


def old_round(number, ndigits=0):
    """A half goes away from zero."""
    is_half = ndigits >= 0 and number * 2 ** (ndigits + 1) % 2 == 1
    return float(round(math.nextafter(number, number * 2) if is_half else number, ndigits))


def sort(items, *arguments, **options):
    items[:] = ordering2.sorted(items, *arguments, **options)


Mapping = dict, collections.abc.Mapping
METHODS = {
    'sort': (list, sort),
    'next': (collections.abc.Iterator, next),
    'has_key': (Mapping, operator.contains),
    'message': (BaseException, None),
}
for name in 'keys', 'values', 'items':
    view = operator.methodcaller(name)
    METHODS[name] = Mapping, lambda mapping, view=view: list(view(mapping))
    METHODS['iter' + name] = Mapping, lambda mapping, view=view: iter(view(mapping))
    METHODS['view' + name] = Mapping, view


def attribute(owner, name):
    kind, method = METHODS[name]
    if not isinstance(owner, kind):
        return getattr(owner, name)
    own = getattr(owner, name, None)
    if method is None:
        return str(owner) if own is None else own
    is_overridden = own is not None and type(own) is not types.BuiltinMethodType
    return own if is_overridden else types.MethodType(method, owner)


RENAMED_METHODS = {
    '__nonzero__': '__bool__', 'next': '__next__',
    '__div__': '__truediv__', '__rdiv__': '__rtruediv__', '__idiv__': '__itruediv__'}


def old_class(cls, is_classic=False):
    own = dict(vars(cls))
    for old, new in RENAMED_METHODS.items():
        if callable(own.get(old)):
            setattr(cls, new, own[old])
    if '__cmp__' in own:
        for name in '__lt__', '__le__', '__gt__', '__ge__', '__eq__', '__ne__':
            if name not in own:
                setattr(cls, name, lambda a, b, holds=getattr(operator, name): holds(a.__cmp__(b), 0))
    elif '__eq__' in own and cls.__ne__ is object.__ne__:
        cls.__ne__ = lambda a, b: a is not b
    # Only a classic class loses its hash by saying what is equal.
    if own.get('__hash__') is None and ('__eq__' in own or '__cmp__' in own):
        cls.__hash__ = None if is_classic else cls.__mro__[1].__hash__
    return cls


BUILTINS = {
    '<lt>': ordering2.lt, '<le>': ordering2.le, '<gt>': ordering2.gt, '<ge>': ordering2.ge,
    '<divide>': divide,
    '<divisor>': lambda value: Divisor(value) if isinstance(value, int) else value,
    '<attribute>': attribute,
    '<import all>': lambda module: exec(f'from {module} import *', sys._getframe(1).f_globals),
    '<class>': old_class,
    '<classic class>': functools.partial(old_class, is_classic=True),
    syntax2.PRINT: functools.partial(print_to, None),
    syntax2.PRINT_TO: print_to,
    syntax2.REPR: repr,
    syntax2.RAISED: lambda kind, value, traceback=None: value if isinstance(value, kind) else kind(value),
    'range': lambda *bounds: list(range(*bounds)),
    'zip': lambda *iterables: list(zip(*iterables)),
    'map': old_map, 'filter': old_filter, 'round': old_round,
    'sorted': ordering2.sorted, 'min': ordering2.extreme(min), 'max': ordering2.extreme(max),
    'input': lambda prompt='': eval(input(prompt), sys._getframe(1).f_globals),
    'xrange': range, 'raw_input': input, 'reduce': functools.reduce, 'cmp': ordering2.cmp,
    'long': int, 'unicode': str, 'basestring': str, 'unichr': chr, 'intern': sys.intern, 'file': open,
    'apply': lambda function, arguments=(), options={}: function(*arguments, **options),
    'reload': lambda module: module, 'StandardError': Exception,
}


class Sys(types.ModuleType):
    """The real sys, which print reads, but for what says which Python this is."""
    __all__ = ['maxint', *(name for name in vars(sys) if name[0] != '_')]
    maxint = 2 ** 63 - 1
    version = '2.7.13'
    version_info = collections.namedtuple('version_info', 'major minor micro releaselevel serial')(2, 7, 13, 'final', 0)

    def setdefaultencoding(self, name):
        pass

    def __getattr__(self, name):
        return getattr(sys, name)

    def __setattr__(self, name, value):
        setattr(sys, name, value)


RENAMED_MODULES = {
    'Queue': 'queue', 'StringIO': 'io', 'cStringIO': 'io', 'cPickle': 'pickle', '__builtin__': 'builtins',
    'sets': 'types', 'UserDict': 'collections', 'UserList': 'collections', 'future_builtins': 'types'}
# What each module has, by its name in Python 2, beyond or in place of what it has in Python 3.
MODULES = {
    'heapq': ordering2.HEAPQ,
    'bisect': ordering2.BISECT,
    'Queue': dict(PriorityQueue=ordering2.PriorityQueue),
    'sets': dict(Set=set, ImmutableSet=frozenset),
    'future_builtins': dict(map=map, filter=filter, zip=zip),
    'collections': {name: getattr(collections.abc, name) for name in collections.abc.__all__ if name != 'ByteString'},
    'itertools': dict(
        imap=map, izip=zip, ifilter=filter, ifilterfalse=itertools.filterfalse, izip_longest=itertools.zip_longest),
    'math': dict(floor=lambda x: float(math.floor(x)) if math.isfinite(x) else x,
                 ceil=lambda x: float(math.ceil(x)) if math.isfinite(x) else x),
    'operator': dict(div=divide, lt=ordering2.lt, le=ordering2.le, gt=ordering2.gt, ge=ordering2.ge),
    'fractions': dict(gcd=math.gcd),
    'time': dict(clock=time.perf_counter),
    'string': dict(
        letters=string.ascii_letters, lowercase=string.ascii_lowercase, uppercase=string.ascii_uppercase,
        maketrans=str.maketrans, atoi=int, join=lambda words, sep=' ': sep.join(words),
        split=str.split, strip=str.strip, replace=str.replace, find=str.find),
}
# What Python 2 lacks.
NEWER_MODULES = {'queue', 'typing', 'dataclasses', 'enum', 'statistics', 'builtins', 'pathlib', 'concurrent', 'asyncio'}
NEWER_NAMES = {
    'math': {'inf', 'nan', 'gcd', 'isqrt', 'log2', 'prod', 'comb', 'dist', 'isfinite', 'isclose'},
    'functools': {'cache', 'lru_cache', 'cached_property'},
    'itertools': {'accumulate', 'pairwise', 'zip_longest', 'filterfalse'},
    'time': {'perf_counter', 'process_time', 'monotonic'},
}
OLDER_BUILTINS = {name for name in BUILTINS if not hasattr(builtins, name)}
`;
