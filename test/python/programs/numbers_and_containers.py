def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, error)

print(2**100, -7 // 2, -7 % 3, 7 / 2, divmod(10**20, -7), 1 << 70, ~5, pow(3, 200, 7), True + True, True & False)
print(1e16, 1e-5, 0.1 + 0.2, -0.0, round(2.5), round(2.675, 2), round(1250, -2), 7.5 // 2, 2**-1, 10**20 / 3)
print(int("0x_ff", 0), int(" -12 "), int(3.9), float("1_0.5"), (255).to_bytes(2, "big"), f"{1e5:g} {1234.5:e} {12:08,}")
print(1 == 1.0, {1: "a", 1.0: "b", True: "c"}, 2**53 + 1 > float(2**53), sum([0.1] * 10), hash(-1))
for action in (lambda: 1 // 0, lambda: 1 % 0, lambda: 1.0 / 0, lambda: 1.0 % 0, lambda: 1.0 // 0, lambda: int("x"),
               lambda: int(None), lambda: float([]), lambda: [][0], lambda: [1]["a"], lambda: [].pop(),
               lambda: [1].index(2), lambda: {}["k"], lambda: {[]: 1}, lambda: {(1, [])}, lambda: max([]),
               lambda: dict([1]), lambda: len(1), lambda: 1 in 1, lambda: sorted([1, "a"]), lambda: [] * "a",
               lambda: None(), lambda: None[0], lambda: range(1.5), lambda: len(), lambda: {}.get(),
               lambda: list(zip("a", "bc", strict=True)), lambda: [].append(), lambda: sorted([], cmp=1)):
    attempt(action)
items = list(range(10))
items[2:5] = "ab"
del items[::3]
items += (1,)
items.insert(-1, None)
print(items, items[::-2], range(10)[2::3], 4 in range(0, 9, 2), list(reversed(range(3))), (1,) * 2, (1, 2) < (1, 3))
items.append(items)
print(items, sorted("bAa", key=str.lower, reverse=True), min(3, 1, key=lambda n: -n), list(enumerate("a", 1)))
table = dict(a=1) | {"b": 2}
print(table.setdefault("c"), table.pop("a"), table.items(), table.keys() & {"b"}, table.popitem(), dict.fromkeys("x"))
print({3, 1, 2} - {2}, {1} < {1, 2}, frozenset("a"), set(), {frozenset({1}): 1}[frozenset([1])])
for key in table:
    table["new"] = 1
