def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)

class Meta(type):
    @classmethod
    def __prepare__(cls, name, bases, **options):
        return {"prepared": name}
    def __new__(cls, name, bases, namespace, **options):
        return super().__new__(cls, name, bases, namespace, **options)
    def __call__(cls, *args):
        print("making", cls.__name__)
        return super().__call__(*args)
    def __iter__(cls):
        return iter(cls.__mro__)

class Field:
    def __set_name__(self, owner, name):
        self.name = "_" + name
    def __get__(self, instance, owner):
        return self if instance is None else getattr(instance, self.name, 0)
    def __set__(self, instance, value):
        setattr(instance, self.name, value * 2)

class Base(metaclass=Meta):
    size = Field()
    def __init_subclass__(cls, flag=None):
        print("subclass", cls.__name__, flag)
    def who(self):
        return ["Base"]

class Left(Base, flag=1):
    def who(self):
        return ["Left"] + super().who()

class Right(Base):
    __secret = 1
    def who(self):
        return ["Right", self.__secret] + super().who()

class Both(Left, Right):
    @property
    def double(self):
        return self.size * 2
    @staticmethod
    def plain(x):
        return x
    @classmethod
    def name(cls):
        return cls.__name__

both = Both()
both.size = 2
print(both.who(), both.double, vars(both), both.plain(1), both.name(), list(Both), Both.prepared)
attempt(lambda: setattr(both, "double", 1))
attempt(lambda: type("Bad", (Base, Left), {}))
attempt(lambda: type("Bad", (int, str), {}))
attempt(lambda: type("Bad", (bool,), {}))
attempt(lambda: setattr(int, "x", 1))
attempt(lambda: Field(1))

class Point:
    __slots__ = ("x", "y")
    def __init__(self, x, y):
        self.x, self.y = x, y
    def __repr__(self):
        return f"Point({self.x}, {self.y})"
    def __add__(self, other):
        return Point(self.x + other, self.y) if isinstance(other, int) else NotImplemented
    __radd__ = __add__
    def __eq__(self, other):
        return (self.x, self.y) == (other.x, other.y)
    def __hash__(self):
        return hash((self.x, self.y))
    def __lt__(self, other):
        return self.x < other.x
    def __class_getitem__(cls, item):
        return item

print(1 + Point(1, 2), Point(1, 2) != Point(1, 2), {Point(0, 0): 1}[Point(0, 0)], Point[3])
print(sorted([Point(2, 0), Point(1, 0)]), Point(2, 0) > Point(1, 0))
attempt(lambda: setattr(Point(0, 0), "z", 1))
attempt(lambda: Point(0, 0) + "a")
attempt(lambda: Point(0, 0) <= Point(0, 0))
attempt(lambda: Point.__new__(Point).x)

class Defaults(dict):
    def __missing__(self, key):
        return key * 2

class Name(str):
    def shout(self):
        return self.upper()

class Pair(tuple):
    def __new__(cls, a, b):
        return super().__new__(cls, (a, b))

class Count(int):
    pass

class Stack(list):
    def __getattr__(self, name):
        return name

print(Defaults(a=1)["b"], Name("x").shout(), {"x": 1}[Name("x")], Pair(1, 2), Count(3) + 1, Stack("ab").top)
print(list[int], dict[str, list[int]].__args__, isinstance(True, (str, int)), Left.__subclasses__())
attempt(lambda: int | None)
attempt(lambda: isinstance(None, int | None))
attempt(lambda: isinstance(1, 1))
attempt(lambda: Field[int])
both.sise
