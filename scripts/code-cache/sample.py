"""What the top level of a library's module usually holds. It is both read and evaluated."""
from __future__ import annotations

import collections.abc, contextlib, enum, functools, importlib.util, os, pathlib, re, sys, typing, warnings

__all__ = ["Shape", *(name for name in ("Kind",) if name not in {"", "_"})]
__all__ += sorted(["LIMITS"])
LIMITS: dict[str, int] = {"depth": 2 * 3 - 1, **dict(width=-1)}
Item = typing.TypeVar("Item")
Pair = collections.namedtuple("Pair", "left right")
warnings.filterwarnings("ignore", message="old", category=FutureWarning)

if typing.TYPE_CHECKING or sys.version_info[:2] < (3, 9):
    import missing
elif sys.platform.startswith("win"):
    del LIMITS
if os.name == "posix":
    SEPARATOR = "/"


class Kind(enum.IntFlag):
    PLAIN = enum.auto()


class Shape(typing.Generic[Item], collections.abc.Sized):
    def __init__(self, *parts: Item, name: typing.Optional[str] = None, **more) -> None:
        super().__init__()
        self.parts, self.name = list(parts), name or f"{len(parts)!r:>2} parts"

    @property
    def is_empty(self):
        return not any(map(lambda part: part is not None, self.parts))

    def __len__(self):
        return len(self.parts)


class Named(typing.Protocol):
    name: str


@functools.lru_cache(maxsize=None)
def load(name):
    global latest
    with contextlib.suppress(ImportError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        warnings.warn("old", DeprecationWarning, stacklevel=2)
        latest = importlib.import_module("%s" % name)
        return latest


def public_names(owner):
    for name in dir(owner):
        if name.startswith("_") or not hasattr(owner, name):
            continue
        if callable(getattr(owner, name, None)):
            yield name


def __getattr__(name):
    raise AttributeError("module {!r} has no attribute {name}".format(__name__, name=name))


for optional in ("json", "missing"):
    globals()[optional] = load(optional)
del optional

try:
    from sample._speedups import *
    from sample._speedups import features
    if features.level > 1 and not features.check(LIMITS, load):
        raise ImportError("too old")
    from os import missing
except (ImportError, AttributeError) as error:
    assert isinstance(error, Exception) and hasattr(error, "name")
    message = str(error)

try:
    import sample.data
    found = Pair(Shape(Kind.PLAIN).is_empty, importlib.util.find_spec("os"))
    pattern = re.compile(r"^v?(\d+)\.(?P<minor>[0-9]+)(?:a|b)* $", re.VERBOSE | re.IGNORECASE)
    version = pattern.match("1.2").groups()
    numbers = tuple(int(part) for part in pattern.search("1.2").group(0).split("."))
    folder = os.path.join(pathlib.Path(__file__).parent, ".".join(version).strip().lower())
    is_there = os.path.isdir(os.path.dirname(os.path.abspath(folder.replace("\\", "/"))))
    names = set(public_names(Named)) | {key for key, value in LIMITS.items() if value}
    sizes = {name: index // 2 for index, name in enumerate(zip(names - {"depth"}, range(2)))}
    vars().update(sizes=[*sizes.keys()] + list(sizes.values()), is_new=all(numbers))
    setattr(Shape, "title", repr(Named))
    exec("latest = None", globals())
finally:
    sys.modules.setdefault(__name__ + ".alias", os)
