"""Records a program, and at every line compares a replay of the events so far with all that the program holds.

Usage: replay.py RUNNER PROGRAM [ARGUMENTS]. It reads the program's values in its own way, whole and afresh each time.
The recorder's sweep is off, so that a change which the hooks miss cannot be made good later.
"""

import collections
import enum
import json
import math
import os
import queue
import runpy
import sys
import tempfile
import types
from pathlib import Path

clew = types.SimpleNamespace(**runpy.run_path(sys.argv[1]))
FOLDER = os.path.dirname(os.path.abspath(sys.argv[2]))


class Replay(clew.Tape):
    def __init__(self, folder):
        super().__init__(folder)
        self.objects, self.kinds, self.globals, self.frames = {}, {}, {}, []

    def write(self, events):
        for event in map(json.loads, events):
            if not isinstance(event, int):
                self.apply(*event)
        return super().write(events)

    def apply(self, name, *rest):
        if name == "call":
            self.frames.append({})
        elif name in ("return", "throw"):
            self.frames.pop()
        elif name in ("var", "global"):
            assign(self.frames[-1] if name == "var" else self.globals, *rest)
        elif name == "new":
            assert rest[0] == len(self.objects) + 1
            self.kinds[rest[0]], self.objects[rest[0]] = rest[1:], [] if rest[1] == "list" else {}
        elif name == "splice":
            number, at, count, values = rest
            assert at + count <= len(self.objects[number])
            self.objects[number][at : at + count] = values
        elif name == "put":
            assign(self.objects[rest[0]], json.dumps(rest[1]), *[(rest[1], value) for value in rest[2:]])


def assign(table, key, *value):
    if value:
        table[key] = value[0]
    else:
        del table[key]


def is_own(thing):
    return getattr(sys.modules.get(thing.__module__), "__file__", "").startswith(FOLDER)


def variables(names, prefix=""):
    found = {}
    for name, value in list(names.items()):
        kind = type(value)
        if name.startswith("__") or issubclass(kind, (types.ModuleType, property, staticmethod, classmethod)):
            continue
        if issubclass(kind, type):
            if is_own(value) and not issubclass(value, (enum.Enum, tuple)) and "__match_args__" not in vars(value):
                if not hasattr(value, "__dataclass_fields__"):
                    found.update(variables(vars(value), value.__name__ + "."))
        elif is_own(kind) or not (callable(value) or hasattr(kind, "__get__") or kind.__module__ in ("typing", "_abc")):
            found[prefix + name] = value
    return found


def fields(thing):
    if isinstance(thing, tuple):
        return thing._asdict()
    found = {}
    for name in ["__dict__", *getattr(type(thing), "__slots__", ())]:
        try:
            value = object.__getattribute__(thing, name)
            found.update(value if name == "__dict__" else {name: value})
        except AttributeError:
            pass
    return found


class Comparison:
    """Walks the replay and the program's values together. One object must be one ID, and the other way round."""

    def __init__(self, replay):
        self.replay, self.things, self.numbers, self.waiting = replay, {}, {}, []

    def names(self, told, real, where):
        assert told.keys() == real.keys(), f"{where} has {sorted(real)}, but was told as {sorted(told)}"
        self.waiting += [(told[name], real[name], name) for name in real]

    def run(self):
        while self.waiting:
            self.value(*self.waiting.pop())

    def value(self, told, real, where):
        kind = type(real)
        if kind.__module__ == "numpy" and not real.ndim:
            return self.value(told, real.item(), where)
        if isinstance(told, dict) and "ref" in told:
            number = told["ref"]
            if kind.__module__ != "numpy":  # Its rows are new objects at each reading.
                assert self.numbers.setdefault(id(real), number) == number, f"{where} is one object told as two"
                if number in self.things:
                    assert self.things[number] is real, f"{where} is two objects told as one"
                    return
                self.things[number] = real
            assert self.replay.kinds[number][1] == kind.__name__
            self.contents(self.replay.kinds[number][0], self.replay.objects[number], real, where)
        elif isinstance(told, list):
            assert issubclass(kind, tuple) and len(told) == len(real), f"{where} is {real}, not {told}"
            self.waiting += [(*pair, where) for pair in zip(told, real)]
        elif isinstance(told, dict):
            plain = kind in (list, dict, set, str, bool) or kind is int and abs(real) < 2**63
            plain = plain or kind is float and math.isfinite(real) or is_own(kind) and not issubclass(kind, enum.Enum)
            assert not plain, f"{where} is told as {told}"
        else:
            real = real.replace("\ud800", "\ufffd") if kind is str else real
            assert told == real and issubclass(kind, type(told)), f"{where} is {real!r}, not {told!r}"

    def contents(self, kind, told, real, where):
        if issubclass(type(real), (queue.Queue, collections.UserList, collections.UserDict)):
            real = real.queue if isinstance(real, queue.Queue) else real.data
        if kind == "object":
            return self.names(dict(told.values()), fields(real), where)
        assert len(told) == len(real), f"{where} has {len(real)} entries, but was told as {told}"
        if kind == "list":
            self.waiting += [(*pair, where) for pair in zip(told, real)]
        elif kind == "map":
            self.waiting += [(list(entry), item, where) for entry, item in zip(told.values(), dict.items(real))]
        else:
            members = {json.dumps(self.member(member)): member for member in real}
            self.names({key: entry[0] for key, entry in told.items()}, members, where)

    def member(self, real):
        """A set has no order to pair its members by, so here alone the recorder says which ID an object has."""
        if type(real) is tuple:
            return list(map(self.member, real))
        shadow = recorder.heap.shadows.get(id(real))
        return {"ref": shadow.number} if shadow else real.item() if type(real).__module__ == "numpy" else real


class Checked(clew.Recorder):
    def sweep(self):
        pass

    def step(self, frame):
        super().step(frame)
        everything = {}
        for name, module in list(sys.modules.items()):
            if (vars(module).get("__file__") or "") in self.sources:
                everything.update(variables(vars(module), "" if name == "__main__" else name + "."))
        try:
            comparison = Comparison(self.tape)
            comparison.names(self.tape.globals, everything, "The module")
            own = {} if frame.f_code.co_name == "<module>" else variables(frame.f_locals)
            comparison.names(self.tape.frames[-1], own, "The function")
            comparison.run()
        except AssertionError as untrue:
            os.write(2, f"Before line {frame.f_lineno}: {untrue}\n".encode(errors="replace"))
            os._exit(3)


with tempfile.TemporaryDirectory() as folder:
    recorder = Checked(Replay(Path(folder)), Path(sys.argv[2]))
    status = clew.record(recorder, sys.argv[2:])
    assert status == 0 and not recorder.tape.frames and recorder.tape.facts("end")[0]["reason"] == "finished"
    os.write(2, f"{recorder.lines} lines are true\n".encode())
