def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)

def every(a, b=2, /, c=3, *rest, d, e=5, **more):
    "Takes every kind of argument."
    return a, b, c, rest, d, e, more

def pair(first, second):
    return first, second

print(every(1, d=4), every(*range(5), **{"d": 0, "a": 1}))
print(every.__name__, every.__doc__, every.__defaults__, every.__kwdefaults__)
print(every.__code__.co_varnames, every.__code__.co_argcount)
attempt(lambda: every())
attempt(lambda: every(1))
attempt(lambda: pair())
attempt(lambda: pair(1, 2, 3))
attempt(lambda: pair(1, first=2))
attempt(lambda: pair(1, secnod=2))
attempt(lambda: pair(*1))
attempt(lambda: pair(**[]))
attempt(lambda: pair(first=1, **{"first": 2}))

def counter():
    count = 0
    def step():
        nonlocal count
        count += 1
        return count
    return step

step = counter()
print(step(), step(), step.__qualname__, step.__closure__[0].cell_contents)
print([f() for f in [lambda: i for i in range(3)]])

def unbound():
    print(late)
    late = 1

attempt(unbound)

def tagged(tag):
    def decorate(function):
        function.tags = [*getattr(function, "tags", ()), tag]
        return function
    return decorate

@tagged("outer")
@tagged("inner")
def annotated(x: int, *y: str) -> list[int]:
    z: undefined = 1
    return locals()

print(annotated.tags, annotated.__annotations__, annotated(1))

def depth(n):
    return depth(n - 1) + 1 if n else 0

print(depth(900))
attempt(lambda: depth(5000) and None)
first, *middle, last = "abcd"
print(first, middle, last, [y := 5, y + 1], {k: v for k, v in zip("ab", (1, 2)) if v})
attempt(lambda: exec("a, b = 1, 2, 3"))
attempt(lambda: exec("a, b = [1]"))
attempt(lambda: exec("a, b = None"))
attempt(lambda: exec("x = 1; print([x for _ in 'a'])", {}, {}))
print(eval("a + b", {"a": 1}, {"b": 2}), 1 < 2 < 3 > 4, 0 or [] or "x", 1 and None)
pritn("typo")
