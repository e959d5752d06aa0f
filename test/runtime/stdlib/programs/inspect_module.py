import inspect
import traceback
from show import show


def sample(a, /, b: int = 1, *rest, c, d: "str" = "x", **more) -> list:
    yield


class Thing:
    def __init__(self, size, *, fast=False): ...

    async def fetch(self, url): ...


show(r"""
inspect.signature(sample), inspect.signature(Thing), inspect.signature(Thing(1).fetch)
[(p.name, p.kind, p.default is p.empty) for p in inspect.signature(Thing).parameters.values()]
inspect.isfunction(sample), inspect.isclass(Thing), inspect.ismethod(Thing(1).fetch), inspect.ismodule(inspect)
inspect.isgeneratorfunction(sample), inspect.iscoroutinefunction(Thing(1).fetch), inspect.isroutine(len)
inspect.getfile(sample), inspect.getfile(Thing), inspect.currentframe().f_back.f_code.co_name
[(entry.filename, entry.lineno, entry.function) for entry in inspect.stack()]
traceback.extract_stack(limit=2), inspect.getattr_static(Thing(1), "fetch").__name__
[name for name, _ in inspect.getmembers(Thing, inspect.isfunction)]
inspect.getmodulename("/a/b.py"), inspect.getmodulename("b.txt"), inspect.cleandoc(" a\n   b\n    c\n")
""")
