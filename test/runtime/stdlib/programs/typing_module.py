import typing
from typing import *
from show import show

T = TypeVar("T")
K = TypeVar("K", bound="int", covariant=True)


class Box(Generic[T]):
    item: T
    others: "List[Box]"


class Pairs(Dict[K, T]):
    pass


class Narrow(Box[int]):
    pass


@runtime_checkable
class Closable(Protocol):
    def close(self): ...


class Source(Protocol[T]):
    def read(self) -> T: ...


class File(Source[str]):
    def close(self): ...


class Row(NamedTuple):
    name: str
    size: int = 0

    def bigger(self):
        return self._replace(size=self.size + 1)


class Options(TypedDict, total=False):
    debug: bool


class Settings(Options):
    name: str


@overload
def pick(value: int) -> int: ...
def pick(value: "Optional[int]", label: str = None) -> Annotated[int, "tag"]: ...


show("""
TYPE_CHECKING, Any, Optional, List, cast(int, "x"), T, K, K.__bound__, AnyStr, Text
Optional[int], Union[int, str, int], Union[int], Optional[Union[str, List[int]]], Optional["Later"]
Union[int, str] == Union[str, int], List[int] == List[int], List[int] == List[str], {Optional[int]: 1}[Optional[int]]
Dict[str, Any], Tuple[int, ...], Tuple[()], Type[Box], Callable[[int, str], None], Callable[..., T]
Literal["a", 1, "a"], ClassVar[int], Final[int], Annotated[int, "x"], Iterable["Box"], Pattern[str], IO[str]
List[int] | None
Dict[int]
Generator[int]
List[int][str]
Dict[K, List[T]][str, int], Box[int], Box[T][str], Box.__parameters__, Pairs.__parameters__, Narrow.__parameters__
Box[int, str]
Pairs.__mro__, Narrow.__mro__, File.__mro__, type(Box[int]())
List[int]()
isinstance([], List), isinstance({}, Mapping), isinstance(len, Callable), isinstance(1, SupportsInt)
isinstance([], List[int])
isinstance(File(), Closable), isinstance(1, Closable), issubclass(File, Closable)
isinstance(1, Source)
Closable()
get_origin(List[int]), get_args(Dict[str, int]), get_args(Callable[[int], str]), get_origin(int), get_origin(Optional[int]) is Union
get_type_hints(pick), get_type_hints(Box)
Row("a").bigger(), Row._fields, Row.__annotations__, NamedTuple("Pair", [("a", int)])(1)
Settings(name="n"), Settings.__required_keys__, Settings.__optional_keys__, Settings.__annotations__
get_origin(Generic), Callable[typing.Concatenate[int, typing.ParamSpec("P")], T]
NewType("Id", int)(3), final(Box)
typing.ParamSpec("P").args, typing.Callable[typing.ParamSpec("P"), int]
typing.Self, typing.Required[int]
""")
