import contextlib
import io


@contextlib.contextmanager
def tag(name, swallowed=()):
    print("enter", name)
    try:
        yield name
    except swallowed as error:
        print("swallowed", repr(error))
    finally:
        print("leave", name)


@tag("decorator")
def work():
    print("working")


work()
work()
with tag("a", KeyError) as value:
    raise KeyError(value)
for error in [ValueError("passes"), StopIteration()]:
    try:
        with tag("b"):
            raise error
    except Exception as caught:
        print(caught is error)

with contextlib.suppress(OSError), contextlib.nullcontext(3) as three:
    raise FileNotFoundError(three)

with contextlib.redirect_stdout(io.StringIO()) as captured:
    print("hidden")
with contextlib.closing(captured):
    print(repr(captured.getvalue()))
print(captured.closed, isinstance(captured, contextlib.AbstractContextManager))

with contextlib.ExitStack() as stack:
    stack.enter_context(tag("outer", ZeroDivisionError))
    stack.callback(print, "callback")
    stack.callback(lambda: 1 / 0)
    raise KeyError("replaced")

with contextlib.ExitStack() as stack:
    stack.callback(print, "later")
    kept = stack.pop_all()
print("first")
kept.close()

try:
    with contextlib.contextmanager(lambda: iter(()))():
        pass
except RuntimeError as error:
    print(error)
