"""Changes that are easy to miss, and values that are easy to disturb. It prints what recording must leave alone."""

import array
import bisect
import enum
import functools
import heapq
import operator
import pickle
import queue
import random
import sys
from collections import Counter, OrderedDict, UserDict, defaultdict, deque, namedtuple
from dataclasses import dataclass, field

import other

Point = namedtuple("Point", "row col")
asked = Counter()


class Side(enum.Enum):
    UP = (-1, 0)


class Nosy:
    """Counts each time that it is asked anything."""

    made = []

    def __init__(self, rank):
        self.rank = rank
        Nosy.made.append(rank)

    def __eq__(self, that):
        asked["eq"] += 1
        return self.rank == that.rank

    def __lt__(self, that):
        asked["lt"] += 1
        return self.rank < that.rank

    def __hash__(self):
        asked["hash"] += 1
        return 7

    def __repr__(self):
        asked["repr"] += 1
        return f"Nosy({self.rank})"

    def __getattr__(self, name):
        asked[name] += 1
        raise AttributeError(name)

    @property
    def double(self):
        asked["double"] += 1
        return 2 * self.rank

    @functools.cached_property
    def square(self):
        return [self.rank**2]


class Slim:
    __slots__ = ("link", "marks")


class Stack(list):
    def push(self, item):
        super().append(item)


@dataclass(frozen=True)
class Frozen:
    cells: list = field(default_factory=list)

    def __post_init__(self):
        object.__setattr__(self, "size", 0)


def same(thing):
    return thing


def aliases():
    grid = [[0] * 3] * 2 + [[0] * 3]
    row = grid[0]
    row[1] = 5
    same(grid)[2][same(1)] = 6
    grid[0][0], grid[2][2] = grid[2][1], grid[0][1]
    grid[2] += [7]
    row *= 2
    row[1:3] = []
    del row[0], grid[1]
    add = row.append
    add(8)
    list.append(row, 9)
    list(map(row.append, [1, 2]))
    [each.pop() for each in grid]
    (lambda cells: cells.reverse())(row)
    (row if row else grid).insert(1, grid)
    operator.setitem(row, 0, (row, 1))
    row.append(row.pop(0))
    row.extend(same(n) for n in range(3))
    row.append(
        same(
            len(row),
        )
    )
    numbers = list(range(12))
    random.Random(1).shuffle(x=numbers)
    numbers.sort(key=same)
    bisect.insort(numbers, 4)
    push = functools.partial(heapq.heappush, numbers)
    push(-1)
    heapq.heappush(*(numbers, -2))
    heapq.heappop(numbers)
    numbers[:] = [n == 1 for n in numbers]
    numbers[0] = 0.0
    numbers.clear()
    return grid


def containers():
    seen = {(0, 0)}
    seen.add((0, 0))
    seen.add(same((0, 1))), seen.add((0, 2))
    seen.add(seen.pop() + (1,))
    seen |= {1, frozenset([2]), Point(1, 2)}
    seen.add(True)
    seen -= {1}
    seen.symmetric_difference_update({(1, 2), "new"})
    table = dict.fromkeys("abcde", 0)
    table["f"] = table["a"] = 1
    table["b"] = table.pop("b")
    table["g"] = table.pop("c")
    table["a"] += 1
    table.setdefault("h", []).append(1)
    table.update(d=2, i=3)
    table.popitem()
    del table["a"], table["e"]
    table.clear()
    graph = defaultdict(lambda: defaultdict(list))
    graph[1][2].append(3)
    if graph[4]:
        pass
    graph[1] = graph[5]
    ordered = OrderedDict(a=1, b=2)
    ordered.popitem(last=False)
    wrapped = UserDict()
    wrapped["a"] = Counter("aab")
    wrapped["a"].update("bc")
    recent = deque(maxlen=2)
    for n in range(4):
        recent.append(n)
    recent.rotate()
    recent.appendleft(9)
    for kind in (queue.Queue, queue.LifoQueue, queue.PriorityQueue):
        line = kind()
        line.put(2), line.put(item=1)
        line.get()
        line.queue.clear()
    packed, flags = array.array("d", [0.5, 1]), bytearray(3)
    packed[0] = flags[1] = 3
    flags.append(2)
    stack = Stack()
    stack.push(stack)
    print(len(graph), list(ordered), len(seen))


def objects():
    first, second = Nosy(1), Nosy(2)
    seen, costs, heap = {first}, {first: 1}, [second]
    seen.add(second)
    seen.add(Nosy(2))
    seen.remove(Nosy(1))
    costs[second] = 2
    costs[Nosy(1)] = 3
    heapq.heappush(heap, Nosy(0))
    first.link = second
    first.link.link = first
    first.link.link.rank += first.square[0]
    first.square += [2]
    setattr(second, "name", "b")
    vars(second).update(name="c")
    del second.link
    Nosy.count = 1
    slim = Slim()
    slim.link = slim
    slim.marks = set()
    slim.marks |= {1}
    del slim.link
    frozen = Frozen()
    frozen.cells.append(Point(0, [Side.UP]))
    frozen.cells[0].col.append(1)
    print(pickle.loads(pickle.dumps(frozen)), dict(asked))


def scopes():
    count = 0

    def bump():
        nonlocal count
        global late
        count += 1
        late = [count]

    def collect(into):
        while True:
            into.append((yield len(into)))

    bump()
    got = []
    collector = collect(got)
    next(collector)
    collector.send("a")
    collector.close()
    squares = [(last := count * count) for count in range(3) if same(count)]
    try:
        try:
            got.append(1), same(got)[9]
        finally:
            got.append(2)
    except IndexError as error:
        print(error, count, squares, last)
    for n in range(20):
        fresh = [n]  # Each would have the id() of the one before last.
    del fresh
    other.steps += 1
    other.remember(got)
    got.append(3)


def values():
    chain = None
    chain = functools.reduce(lambda parent, n: [n, parent], range(3000), chain)
    chain = None
    odd = [10**5000, -(2**63), float("inf"), float("nan"), "\ud800", "é\U0001f42d\n", 1j, range(3), print, b"x"]
    print(len(odd), sys.getrecursionlimit(), __name__, sys.argv[1:], "grid" in globals())


for case in (aliases, containers, objects, scopes, values):
    case()
doubled = [same(n) * 2 for n in range(3)]
print(doubled, "n" in globals())
