"""Runs inside the simulator. Each call of `use` does one wrong thing, chosen by its seed."""
import sys


class Plain:
    pass


def generator():
    yield 1
    yield


async def coroutine():
    pass


def answering(value):
    """An object whose special methods all give `value`."""
    names = "index int float len bool iter next call fspath getitem hash eq lt repr str format enter"
    return type("Answering", (), {f"__{name}__": lambda *a, **k: value for name in names.split()})()


def shrinking(container):
    """Empties the container that it is in, as soon as it is looked at."""
    def spoil(*arguments):
        container.clear()
        return 0

    members = dict.fromkeys(["__eq__", "__lt__", "__index__", "__repr__"], spoil)
    spoiler = type("Spoiler", (), {**members, "__hash__": lambda self: 1})
    items = [spoiler(), spoiler(), 1]
    container.extend(items) if isinstance(container, list) else container.update(zip(items, items))
    return container


def cyclic():
    items = []
    items.append(items)
    return items


def caught():
    try:
        1 / 0
    except Exception as error:
        return error


def subclass(base):
    return type("Sub", (base,), {})


PLAIN_VALUES = [
    None, True, 0, 1, -1, 2, 3, 255, -7, 0x110000, 2**63, -(2**63), 10**400, 1.5, -0.0, 1e308,
    float("nan"), float("inf"), "", "a", "a.b", ".", "/", "pkg", "main.py", "utf-8", "w", "rb", "\0",
    "\ud800", "\U0001f600", "__proto__", "constructor", "{0!r:{1}}", "%*.*s", "%c", "(a|b)*\\1", "1e5",
    b"", b"a\xff", (), (1, 2), ("a", "b"), ((1,),), ..., NotImplemented, frozenset("a"), range(3),
    range(2**70), slice(1), slice(None, None, -1), slice("a", 2**70, 0), int, str, type, object,
    Plain, KeyError, len, generator, list[int], sys,
]
MAKERS = [
    list, dict, set, Plain, generator, coroutine, cyclic, caught, property, object, bytearray,
    lambda: [3, "a", None], lambda: ["b", "a"], lambda: {"a": 1}, lambda: {1: 2}, lambda: {1, 2},
    lambda: bytearray(b"ab"), lambda: iter("ab"), lambda: {1: 2}.items(), lambda: lambda *a, **k: a,
    lambda: shrinking([]), lambda: shrinking({}), lambda: caught().__traceback__,
    lambda: generator.__code__, lambda: sys._getframe(), lambda: type(sys)("module"),
    lambda: OSError(2, "a", "b"), lambda: SyntaxError("a", ("b", 1, 2, "c")), lambda: classmethod(len),
    lambda: UnicodeDecodeError("a", b"b", 0, 1, "c"), lambda: subclass(str)("a"),
    lambda: subclass(int)(2), lambda: subclass(list)("a"), lambda: subclass(dict)(a=1),
    lambda: answering(-1), lambda: answering(2**70), lambda: answering("a"), lambda: answering(None),
    lambda: __import__("socket").socket,
]
OPERATIONS = [eval(f"lambda a, b, c: {text}") for text in [
    "a + b", "a - b", "a * b", "a / b", "a // b", "a % b", "a ** b", "a << b", "a >> b", "a | b", "a & b",
    "a < b", "a == b", "b in a", "a[b]", "a[b:c]", "a[::b]", "-a", "~a", "{a: b}", "[*a]", "{**a}",
    "f'{a:{b}}'", "str(a)", "a(*b, **c)", "type('Made', (a,), {})(b)", "a.__new__(a)", "isinstance(b, a)",
]]
KEYWORDS = "key default name reverse sep encoding errors base mode path metaclass __proto__".split()
INHERITED = set(dir(object))
USUAL_VALUES = [None, 0, 1, 2, "a", "main.py", b"a", ("a",), int, len]
TRIES = 6

subjects = []
results = []
state = 1


def pick(options):
    global state
    state = state * 48271 % 2147483647
    return options[state % len(options)]


def any_value():
    pool = pick([PLAIN_VALUES, PLAIN_VALUES, USUAL_VALUES, MAKERS, results or MAKERS])
    return pick(pool)() if pool is MAKERS else pick(pool)


def odd(seed):
    global state
    state = seed + 1
    return any_value()


def start(name):
    try:
        __import__(name)
    except ImportError:
        name = "builtins"
    members = vars(sys.modules[name])
    subjects.extend(members[key] for key in members if key[0] != "_" and callable(members[key]))


def calling(function):
    def call():
        arguments = [any_value() for _ in range(pick([0, 1, 1, 2, 2, 3]))]
        options = {pick(KEYWORDS): any_value()} if pick(range(10)) == 0 else {}
        return function(*arguments, **options)

    return call


def choose_misuse():
    way = pick(["call"] * 3 + ["method"] * 5 + ["operate", "change"])
    if way == "call" and subjects:
        return calling(pick(subjects))
    subject = pick(results) if results and pick([True, True, False]) else any_value()
    if way == "operate":
        operation = pick(OPERATIONS)
        return lambda: operation(subject, any_value(), any_value())
    names = dir(subject)
    name = pick(pick([names] + [[each for each in names if each not in INHERITED] or names] * 4))
    if way == "change":
        return lambda: (setattr(subject, name, any_value()) if pick(range(4)) else delattr(subject, name)) or subject
    member = getattr(subject, name)
    return calling(member) if callable(member) else lambda: member


def attempt(misuse):
    """Most wrong arguments are turned away at the door, so others are tried."""
    for _ in range(TRIES):
        try:
            return misuse()
        except TypeError:
            pass
    return misuse()


def use(seed):
    odd(seed)
    try:
        result = attempt(choose_misuse())
        print(ascii(result)[:200])
        if type(result) not in (type(None), bool, int, str) and type(type(result)) is type:
            results.append(result)
    except BaseException as error:
        try:
            print(ascii(error)[:200], ascii(str(error))[:200])
        except BaseException:
            pass
