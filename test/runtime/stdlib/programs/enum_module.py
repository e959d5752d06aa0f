import enum
from enum import Enum, Flag, IntEnum, IntFlag, auto
from show import show


class Color(Enum):
    RED = auto()
    GREEN = auto()
    CRIMSON = 1

    def describe(self):
        return self.name.lower()

    @classmethod
    def _missing_(cls, value):
        return cls.RED if value == "red" else None


class Level(IntEnum):
    LOW = 1
    HIGH = 2


class Mode(str, Enum):
    READ = "r"
    name = "n"


class Planet(Enum):
    EARTH = (6, 7)

    def __init__(self, mass, radius):
        self.density = mass / radius


class Coded(bytes, Enum):
    def __new__(cls, value, label):
        made = bytes.__new__(cls, [value])
        made._value_, made.label = value, label
        return made

    ONE = (1, "one")


class Tagged(Enum):
    A = auto(), "a"
    B = auto(), "b"


class Access(Flag):
    READ = auto()
    WRITE = auto()
    RUN = auto()


class Bits(IntFlag):
    A = 1
    B = 2


show("""
Color, list(Color), len(Color), Color.CRIMSON, Color["GREEN"], Color(2), Color("red"), list(Color.__members__)
str(Color.RED), f"{Color.RED}", Color.RED.value, Color.RED.describe(), Color.RED == 1, Color.RED in Color
Color(9)
Color["BLUE"]
Color.BLUE
1 in Color
setattr(Color, "RED", 2)
enum.unique(Color)
type(Color).__prepare__("More", (Color,))
Level.LOW < 2, Level.HIGH + 1, str(Level.LOW), f"{Level.LOW:>3}", Level(2), {1: "x"}[Level.LOW]
Mode.READ == "r", str(Mode.READ), f"{Mode.READ}", Mode.READ.name, Mode.name, Mode("r")
[known.value[0] for known in Tagged] == [1, 2]
Planet.EARTH.density, Planet.EARTH.value, Coded(1).label
Access.READ | Access.RUN, ~Access.READ, Access(0), Access.READ in Access(3), str(Access(3)), Access(3).name, bool(Access(0))
Access(3) is Access.READ | Access.WRITE, Access
list(Access(5))
Bits.A | 2, Bits.A & 2, str(Bits(3)), Bits.B + 1
Enum("Kinds", {"NUMBER": int}).NUMBER
list(Enum("Made", "A B")), Enum("Made", {"X": "x"}).X, list(IntEnum("Made", ["A"], start=5))
str(enum.StrEnum("Word", "HELLO").HELLO)
""")
