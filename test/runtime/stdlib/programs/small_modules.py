import ast
import codecs
import collections
import contextvars
import copy
import keyword
import math
import pathlib
import string
import textwrap
import threading
import traceback
import weakref
from show import show


class Holder:
    def __init__(self):
        self.items = [[1]]
        self.me = self


holder = Holder()
shallow, deep = copy.copy(holder), copy.deepcopy(holder)
lock, local = threading.Lock(), threading.local()
variable = contextvars.ContextVar("variable", default=1)
notes = weakref.WeakKeyDictionary({holder: "note"})
with lock, threading.RLock():
    local.held = lock.locked()

show(r"""
shallow.items is holder.items, deep.items == holder.items, deep.items[0] is holder.items[0], deep.me is deep
copy.deepcopy({"a": ({1}, [2]), "b": collections.defaultdict(list, k=[1]), "c": collections.deque([1])})
copy.copy(collections.OrderedDict(a=1)), copy.deepcopy(collections.Counter("a")), copy.deepcopy(bytearray(b"a"))
copy.deepcopy(math)
copy.deepcopy([pathlib.PurePosixPath("a")]), ast.literal_eval("{'a': [1, -2.0, (None,)]}")
textwrap.dedent("\n    a\n  \n      b\n    "), textwrap.indent("a\n\nb", "> ")
textwrap.wrap("The quick  brown fox jumps\nover the dog", 12), textwrap.fill("a b c", 4, subsequent_indent=" ")
string.capwords("ab  cd"), string.Template("$a ${b}c $$").substitute({"a": 1}, b=2), string.digits
string.Template("$a $").safe_substitute()
string.Template("x $").substitute()
math.floor(-1.5), math.ceil(1.2), math.trunc(True), math.sqrt(4), math.isnan(math.nan), math.isinf(math.inf), math.pi
math.sqrt(-1)
math.floor(math.inf)
codecs.encode("é"), codecs.decode(b"\xe9", "latin-1"), codecs.BOM_UTF8
keyword.iskeyword("class"), keyword.iskeyword("match"), keyword.kwlist[:5]
local.held, lock.acquire(), lock.acquire(False), lock.release(), threading.Event().wait(0)
lock.release()
variable.get(), variable.reset(variable.set(2)), variable.get(5)
notes[holder], deep in notes, weakref.ref(Holder)(), holder in weakref.WeakSet([holder])
weakref.ref(1)
traceback.format_exception_only(KeyError, KeyError("k")), traceback.format_exc()
traceback.format_exception(ValueError, ValueError("v"), None)
""")
