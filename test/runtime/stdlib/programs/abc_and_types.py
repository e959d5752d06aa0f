import __future__
import abc
import os
import types
from collections import abc as kinds
from show import show


class Shape(abc.ABC):
    @abc.abstractmethod
    def area(self): ...

    @property
    @abc.abstractmethod
    def name(self): ...


class Square(Shape):
    area = name = 1


@Shape.register
class Blob:
    pass


class Table(kinds.MutableMapping):
    def __init__(self):
        self.data = {}

    def __getitem__(self, key):
        return self.data[key]

    def __setitem__(self, key, value):
        self.data[key] = value

    def __delitem__(self, key):
        del self.data[key]

    def __iter__(self):
        return iter(self.data)

    def __len__(self):
        return len(self.data)

    def __repr__(self):
        return "Table"


class Digits(kinds.Sequence[int]):
    def __getitem__(self, index):
        return range(3)[index]

    def __len__(self):
        return 3


def kinds_of(value):
    names = "Hashable Iterable Iterator Generator Reversible Sized Callable Sequence MutableSequence Set Mapping"
    return [name for name in names.split() if isinstance(value, getattr(kinds, name))]


table = Table()
show("""
Shape()
sorted(Shape.__abstractmethods__), isinstance(Square(), Shape), isinstance(Blob(), Shape), issubclass(int, Shape)
[kinds_of(value) for value in ([], (), "", {}, set(), 1, len, iter([]), (x for x in ()), range(1), table)]
isinstance(os.environ, kinds.MutableMapping)
kinds.Mapping()
table.update({"a": 1}, b=2), table.setdefault("c", 3), table.pop("a"), table.get("z"), table == {"b": 2, "c": 3}
table.keys(), list(table.items()), 3 in table.values(), table.keys() & {"b"}, table.popitem()
hash(table)
list(reversed(Digits())), Digits().index(2), Digits().count(1), 5 in Digits()
kinds.Mapping[str, int], kinds.Callable[[int], str], kinds.Callable[..., None], kinds.Iterator
types.SimpleNamespace(a=1), types.ModuleType("m"), types.MappingProxyType({"a": 1})
types.new_class("Made", (Shape,), {}, lambda body: body.update(x=1)).x
__future__.annotations, __future__.division.getMandatoryRelease()
""")
