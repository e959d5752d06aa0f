class Point:
    __match_args__ = ("x", "y")
    def __init__(self, x, y):
        self.x, self.y = x, y

def describe(value):
    match value:
        case None | True:
            return "singleton"
        case -1 | "a" as literal:
            return literal
        case [first, *rest] if rest:
            return first, rest
        case {"k": int(n), **others}:
            return n, others
        case Point(0, y=y) | Point(y, 0):
            return "axis", y
        case _:
            return "other"

for value in None, 1, -1, "a", "ab", (1, 2), [1], {"k": 1, "j": 2}, Point(0, 5), Point(4, 0):
    print(describe(value))
match = {"case": 1}
match["case"] += 1
print(match)
