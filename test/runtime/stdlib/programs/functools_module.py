import functools
from show import show


def noisy(function):
    @functools.wraps(function)
    def wrapper(*args):
        return function(*args)

    return wrapper


@noisy
def double(number: int):
    "Twice."
    return number * 2


@functools.lru_cache(maxsize=2)
def square(number):
    return number * number


@functools.total_ordering
class Rank:
    def __init__(self, value):
        self.value = value

    def __eq__(self, other):
        return self.value == other.value

    def __le__(self, other):
        return self.value <= other.value

    @functools.cached_property
    def label(self):
        print("computed")
        return f"#{self.value}"

    def plus(self, amount):
        return self.value + amount

    next = functools.partialmethod(plus, 1)


@functools.singledispatch
def describe(value):
    return "thing"


@describe.register
def _(value: int):
    return "number"


describe.register(list, lambda value: "list")
rank = Rank(1)
show("""
double(2), double.__name__, double.__doc__, double.__wrapped__(1), double.__annotations__
functools.partial(int, base=2)("11"), functools.partial(functools.partial(max, 1), 2, key=abs)
functools.partial(1)
[square(n) for n in (1, 2, 1, 3, 2, 2.0)], square.cache_info(), square.__name__
square([])
square.cache_clear(), square.cache_info(), functools.cache(len).cache_parameters()
functools.reduce(max, [1, 3, 2]), functools.reduce(max, [], None)
functools.reduce(max, [])
[(rank < Rank(n), rank > Rank(n), rank >= Rank(n)) for n in range(3)]
rank.label, rank.label, rank.next()
sorted([1, 3, 2], key=functools.cmp_to_key(lambda a, b: b - a))
describe(True), describe([]), describe("")
functools.WRAPPER_ASSIGNMENTS
""")
