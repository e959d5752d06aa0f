import abc
import sys
from dataclasses import *
from typing import ClassVar
from show import show


@dataclass
class Item:
    name: str
    tags: list = field(default_factory=list)
    price: float = field(default=1.5, repr=False, compare=False, metadata={"unit": "EUR"})
    count: ClassVar[int] = 0
    other: "ClassVar[int]" = 1
    scale: InitVar[int] = 1

    def __post_init__(self, scale):
        self.price *= scale


@dataclass(frozen=True, order=True)
class Version:
    major: int
    minor: int = 0


@dataclass(frozen=True)
class Release(Version):
    item: Item = None


class Shown(abc.ABC):
    @abc.abstractmethod
    def __repr__(self): ...


def define(body, **options):
    return dataclass(**options)(type("Made", (), body))


show("""
Item("a"), Item("a", scale=2).price, Item("a") == Item("a", price=9), Item.price, hasattr(Item, "tags")
[(known.name, known.default is MISSING, dict(known.metadata)) for known in fields(Item)]
Item()
hash(Item("a"))
Version(1) < Version(1, 2), {Version(1): "x"}[Version(1, 0)], replace(Version(1), minor=3)
setattr(Version(1), "major", 2)
asdict(Release(1, item=Item("a", [1]))), astuple(Version(2)), is_dataclass(Item), is_dataclass(1)
asdict(Item)
define({"__annotations__": {"a": int, "b": int}, "a": 1})
define({"__annotations__": {"a": list}, "a": []})
define({"a": field()})
define({"__annotations__": {"a": "int"}, "__module__": "not_in_sys_modules"})
define({"__annotations__": {"a": int}}, kw_only=True)(1)
define({"__annotations__": {"a": int}, "a": 1}, slots=True)().a
dataclass(type("Thawed", (Version,), {}))
make_dataclass("Pair", ["a", ("b", int, 2)])(1)
Item.__match_args__
dataclass(type(Shown)("Made", (Shown,), {})).__abstractmethods__
""")

if sys.version_info >= (3, 14):

    @dataclass
    class Node:
        next: Node | None = None

    print(Node(Node()))
