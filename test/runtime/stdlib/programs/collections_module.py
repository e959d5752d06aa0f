from collections import ChainMap, Counter, OrderedDict, UserDict, UserList, defaultdict, deque, namedtuple
from show import show

Point = namedtuple("Point", "x, y", defaults=[0])
ordered = OrderedDict(a=1, b=2, c=3)
groups = defaultdict(list)
counts = Counter("abracadabra")
queue = deque("abc", maxlen=4)
chain = ChainMap({"a": 1}, {"a": 2, "b": 3})


class Upper(UserDict):
    def __setitem__(self, key, value):
        super().__setitem__(key.upper(), value)


show("""
Point(1), Point, Point.__doc__, Point._fields, Point._field_defaults, Point(1, 2).y
Point(1)._replace(y=5), Point._make([1, 2])._asdict(), Point(1) == (1, 0)
Point(1, 2, 3)
Point(1)._replace(z=1)
Point._make([1])
setattr(Point(1), "x", 2)
namedtuple("T", "a def a _b", rename=True)._fields
namedtuple("T", "a a")
namedtuple("T", "class")
ordered.move_to_end("a"), ordered.move_to_end("c", last=False), ordered, OrderedDict()
ordered.popitem(last=False), ordered == OrderedDict(a=1, b=2), ordered == {"a": 1, "b": 2}, ordered | {"z": 0}
ordered.keys(), ordered.items(), list(reversed(ordered.values())), ordered.keys() & {"a"}
ordered.nothing
groups["k"].append(1), groups, groups.get("other"), groups.copy()
defaultdict()["k"]
defaultdict(1)
counts, counts.most_common(2), counts["z"], sorted(counts.elements())[:3], Counter()
counts - Counter(a=9, b=1), Counter(a=1) + Counter(b=2), counts & Counter(a=2), Counter(a=1) == Counter(a=1, b=0)
queue.extend("de"), queue.appendleft("z"), queue.rotate(), queue.popleft(), queue, queue[-1], len(queue)
deque().pop()
queue[9]
queue.remove("q")
queue.index("q")
[queue.append(1) for item in queue]
chain["a"], list(chain), len(chain), chain.new_child({"c": 1}), chain.parents
chain.pop("b")
Upper(a=1), Upper({"b": 2}).copy(), Upper(a=1) == {"A": 1}, Upper(a=1).get("a")
UserList([3, 1]) + [2], UserList("abc")[1:], sorted(UserList([2, 1])), UserList([1]) == [1]
""")
