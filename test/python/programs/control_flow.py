def cleanup():
    for index in range(3):
        try:
            try:
                if index == 0:
                    continue
                return index
            finally:
                print("inner", index)
        finally:
            print("outer", index)

print(cleanup())

class Manager:
    def __init__(self, swallow):
        self.swallow = swallow
    def __enter__(self):
        return self.swallow
    def __exit__(self, kind, error, traceback):
        print("exit", kind, error)
        return self.swallow

with Manager(True) as outer, Manager(False) as inner:
    raise KeyError(outer, inner)

try:
    try:
        1 / 0
    except ArithmeticError as error:
        raise ValueError("second")
except ValueError as error:
    print(repr(error.__context__), error.__cause__, error.__traceback__.tb_lineno)

try:
    with 1:
        pass
except Exception as error:
    print(repr(error))

def echo():
    try:
        while True:
            try:
                print("got", (yield "ready"))
            except KeyError:
                return "caught"
    finally:
        print("closed")

def relay():
    print("result", (yield from echo()))
    yield "after"

generator = relay()
print(next(generator), generator.send(1), generator.throw(KeyError), next(generator, "end"))
generator = relay()
next(generator)
generator.close()

def stops():
    yield next(iter([]))

try:
    list(stops())
except RuntimeError as error:
    print(error, repr(error.__cause__))

class Ticks:
    count = 0
    def __aiter__(self):
        return self
    async def __anext__(self):
        self.count += 1
        if self.count > 2:
            raise StopAsyncIteration
        return self.count

async def collect():
    return [tick async for tick in Ticks()]

async def main():
    return await collect()

try:
    main().send(None)
except StopIteration as stop:
    print(stop.value)

while False:
    pass
else:
    print("else")
print(OSError(2, "Gone", "f"), repr(OSError(13, "No")), ImportError("m", name="n").name, KeyError("k"))
assert 1 > 2, "arithmetic"
