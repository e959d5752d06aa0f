def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)

class Meta(type):
    def __new__(cls, name, bases, namespace, flavour=None):
        print("new", name, flavour)
        return super().__new__(cls, name, bases, namespace)
    def __getattr__(cls, name):
        return name
    def __instancecheck__(cls, instance):
        return True

class Base(metaclass=Meta):
    __slots__ = ("twice", "twice", "__doc__")

Derived = type("Derived", (Base,), {}, flavour="mint")
print(type(Derived).__name__, Derived.anything, isinstance(1, Derived))

class Namespace(dict):
    def __setitem__(self, key, value):
        print("set", key)
        super().__setitem__(key, value)

exec("a = 1; a", {}, Namespace())

def scopes():
    outer = 1
    class Inner:
        copy = outer
        def method(self):
            return outer, __class__.__name__
    return Inner.copy, Inner().method(), Inner.method.__qualname__

attempt(scopes)

class Indexed:
    def __getitem__(self, index):
        return [10, 20][index]
    def __index__(self):
        return 1
    def __iadd__(self, other):
        return "in place"

value = Indexed()
print(list(value), 20 in value, "ab"[value], hex(value))
value += 1
print(value, 10**400 / 10**399, int("٣"))
attempt(lambda: exec("class A:\n def __bool__(self): return 1\nbool(A())"))
attempt(lambda: exec("class A:\n def __eq__(self, other): return True\nhash(A())"))
attempt(lambda: exec("class A:\n x = 1\n y = [x for _ in 'a']", {}))
attempt(lambda: exec("from __future__ import annotations\nx: dict[str,\"A\"]|None\nprint(__annotations__)", {}))
