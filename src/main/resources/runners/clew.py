#!/usr/bin/env python3
"""Clew's runner, for Python 3.9 and later. It runs a program on this machine, and the server judges what happened.

  python3 clew.py watch [--maze FILE] [--no-open] [--json] PROGRAM [ARGUMENTS]
      Records a Python or Java program, sends its source and the run to Clew, and opens them.
  python3 clew.py test --solver ID [--prints visits|path] [--symbols '#.SG'] [--json] -- COMMAND...
      Runs a program in any language on many mazes, and shrinks the first one on which it fails.
  python3 clew.py mark --solver ID [--gradescope FILE] [--csv FILE] [--jobs N] FOLDER... -- COMMAND...
      Tests the program in each folder, and writes the scores as CSV. It takes the options of test too.

The maze goes to the program's standard input, or into a file where its arguments have {}.
--server URL names another Clew. For test and mark, --seed N chooses other mazes, and --seconds N limits each run.
The exit status is 0 for a pass, 1 for a failure, and 2 if it could not run.
"""

from __future__ import annotations

import os
import sys

# This file often lies beside a student's own queue.py or random.py, which must not stand in for the library's.
if os.path.realpath(sys.path[0]) == os.path.dirname(os.path.realpath(__file__)):
    del sys.path[0]
LOADED_AT_START = frozenset(sys.modules)

import array
import ast
import base64
import builtins
import codecs
import collections
import contextlib
import dis
import enum
import functools
import importlib.machinery
import importlib.util
import io
import itertools
import json
import math
import mmap
import operator
import queue
import re
import shutil
import signal
import struct
import subprocess
import tempfile
import threading
import time
import traceback
import types
import warnings
from pathlib import Path
from typing import IO, Any, Callable, Iterable, Iterator, Mapping, NoReturn, Sequence

SERVER = "http://localhost:8080"

MAX_LINES = 200_000
MAX_BYTES = 8_000_000
MAX_CALLS = 1_000
MAX_SECONDS = 60
MAX_FILES, MAX_SOURCE_LINES, MAX_SOURCE_CHARACTERS = 50, 10_000, 500_000
MAX_NESTING, MAX_STRING, MAX_NAME, MAX_MESSAGE = 16, 100_000, 200, 1_000


# ---- The command line ------------------------------------------------------------------------------------------------


class CannotRun(Exception):
    """Says in one sentence why the command could not do its work."""


class Words:
    """A command's options, its folders, and the program to run."""

    SWITCHES = {"--json", "--no-open"}
    OF_TEST = {"--server", "--json", "--solver", "--prints", "--symbols", "--seed", "--seconds"}
    OPTIONS = {
        "watch": {"--server", "--json", "--maze", "--no-open"},
        "test": OF_TEST,
        "mark": OF_TEST | {"--gradescope", "--csv", "--jobs"},
    }

    def __init__(self, command: str, words: Sequence[str]) -> None:
        self.options: dict[str, str] = {}
        self.folders: list[str] = []
        self.program = list(words)
        while self.program and (self.program[0].startswith("-") or command == "mark"):
            word = self.program.pop(0)
            name, equals, value = word.partition("=")
            if word == "--":
                break
            elif not word.startswith("-"):
                self.folders.append(word)
            elif name not in self.OPTIONS[command] | {"--help", "-h"}:
                raise CannotRun(f"{command} has no option {name}. Try --help.")
            elif equals or name in self.SWITCHES | {"--help", "-h"}:
                self.options[name] = value
            elif self.program and self.program[0] != "--":
                self.options[name] = self.program.pop(0)
            else:
                raise CannotRun(f"{name} needs a value.")
        self.server = self.options.get("--server", SERVER).rstrip("/")
        self.json = "--json" in self.options

    def number(self, name: str, whole: bool = True) -> Any:
        text = self.options[name]
        if not re.fullmatch(r"-?\d{1,19}" if whole else r"\d{1,9}|\d{0,9}\.\d+", text):
            raise CannotRun(f"{name} needs a {'whole number' if whole else 'number'}.")
        return float(text) if "." in text else int(text)


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["--record"]:
        return record(Recorder(Tape(Path(arguments[1])), Path(arguments[2])), arguments[2:])
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", line_buffering=True)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32":
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # As it is under nohup.
            signal.signal(signal.SIGHUP, signal.default_int_handler)
    commands = {"watch": watch, "test": test, "mark": mark}
    try:
        if arguments and arguments[0] not in ("--help", "-h", "help"):
            if arguments[0] not in commands:
                raise CannotRun(f"There is no command {arguments[0]}. The commands are watch, test and mark.")
            words = Words(arguments[0], arguments[1:])
            if not words.options.keys() & {"--help", "-h"}:
                return commands[arguments[0]](words)
        print(__doc__, end="")
        return 0
    except CannotRun as problem:
        sentence = str(problem)
    except OSError as problem:
        sentence = f"Cannot use {problem.filename or 'a file'}: {problem.strerror or problem}."
    except KeyboardInterrupt:
        sentence = "Stopped before the end."
    say(sentence)
    if "--json" in itertools.takewhile("--".__ne__, arguments):
        print(json.dumps({"error": sentence}))
    return 2


def say(text: str, passing: bool = False) -> None:
    """Writes to standard error. On a terminal, the next text takes the place of a passing one."""
    if not sys.stderr.isatty():
        sys.stderr.write(text + "\n" if text else "")
        return
    width = shutil.get_terminal_size().columns - 1
    sys.stderr.write("\r" + " " * width + "\r" + (text[:width] if passing or not text else text + "\n"))
    sys.stderr.flush()


def ask(server: str, route: str, body: object = None) -> bytes:
    """Posts the body as JSON, or gets the route if there is none. Waits for a busy server a few times."""
    import http.client  # Here, so that the process that records starts sooner.
    import urllib.error
    import urllib.parse
    import urllib.request

    if not server.startswith(("http://", "https://")):
        raise CannotRun(f"--server takes an address that begins with http:// or https://, not '{server}'.")
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    for tries_left in reversed(range(6)):
        try:
            local = urllib.parse.urlsplit(server).hostname in ("localhost", "127.0.0.1", "::1")
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({} if local else None))
            request = urllib.request.Request(server + route, data, {"Content-Type": "application/json"})
            with opener.open(request, timeout=120) as answer:
                return bytes(answer.read())
        except urllib.error.HTTPError as refusal:
            if refusal.code == 503 and tries_left:
                wait = refusal.headers.get("Retry-After", "")
                time.sleep(min(int(wait), 30) if wait.isdecimal() else 1)
                continue
            detail = f"it answered with status {refusal.code}."
            with contextlib.suppress(ValueError, LookupError, TypeError, OSError):
                detail = json.loads(refusal.read())["detail"]
            raise CannotRun(f"Clew refused: {detail}") from None
        except (OSError, ValueError, http.client.HTTPException) as problem:
            raise CannotRun(f"Cannot reach Clew at {server}: {getattr(problem, 'reason', problem)}.") from None
    raise AssertionError("The last try returns or raises.")


def ask_json(server: str, route: str, body: object, *one_of: str) -> dict[str, Any]:
    with contextlib.suppress(ValueError):
        answer = json.loads(ask(server, route, body))
        if isinstance(answer, dict) and answer.keys() & one_of:
            return answer
    raise CannotRun(f"The answer from {server} is not Clew's.")


# ---- test and mark ---------------------------------------------------------------------------------------------------


def test(words: Words) -> int:
    with Processes() as processes:
        result = run_test(words, first_body(words), processes, None, lambda progress: say(progress, passing=True))
    say("")
    print(result["report"].rstrip("\n"))
    if words.json:
        print(json.dumps(result))
    return 0 if result["passed"] else 1


def mark(words: Words) -> int:
    from concurrent.futures import ThreadPoolExecutor, as_completed

    body = {**first_body(words), "all": True}
    jobs = words.number("--jobs") if "--jobs" in words.options else os.cpu_count() or 1
    if jobs < 1:
        raise CannotRun("--jobs needs a whole number, 1 or more.")
    files = [folder for folder in words.folders if os.path.isfile(folder)]
    for file in files:
        say(f"Skipped {printable(file, MAX_STRING)}: it is a file, and not a folder.")
    folders = [folder.rstrip("/" + os.sep) or folder for folder in words.folders if folder not in files]
    if not folders:
        raise CannotRun("Name the folders to mark, before --.")
    for option in words.options.keys() & {"--csv", "--gradescope"}:
        open(words.options[option], "ab").close()  # Fails now, and not after an hour of marking.
    say("Each submission runs with your own rights: it can read and change whatever you can.")
    ask(words.server, "/api/v1/tests", body)  # A wrong word or an absent server would fail every folder alike.

    shared = os.path.commonprefix([folder[:-1].replace(os.sep, "/") for folder in folders]).rfind("/") + 1

    def submission(folder: str) -> dict[str, Any]:
        name = printable(folder[shared:], MAX_STRING)
        if not os.path.isdir(folder):
            return {"name": name, "error": f"There is no folder {printable(folder, MAX_STRING)}."}
        try:
            return {"name": name, "result": run_test(words, body, processes, folder, lambda progress: None)}
        except CannotRun as problem:
            return {"name": name, "error": str(problem)}

    with ThreadPoolExecutor(jobs) as pool, Processes() as processes:
        marking = [pool.submit(submission, folder) for folder in folders]
        for count, done in enumerate(as_completed(marking), 1):
            say(f"Marked {count} of {len(marking)}: {done.result()['name']}", passing=True)
    marks = {"submissions": [done.result() for done in marking]}
    passed = sum("result" in row and row["result"]["passed"] for row in marks["submissions"])
    say(f"{passed} of {len(marking)} passed.")
    table = ask(words.server, "/api/v1/marks", marks)
    if "--csv" in words.options:
        Path(words.options["--csv"]).write_bytes(table)
    else:
        sys.stdout.buffer.write(table)
    if "--gradescope" in words.options:
        Path(words.options["--gradescope"]).write_bytes(ask(words.server, "/api/v1/marks?format=gradescope", marks))
    if words.json:
        print(json.dumps({"passed": passed == len(marking), **marks}))
    return 0 if passed == len(marking) else 1


def first_body(words: Words) -> dict[str, Any]:
    if not words.program:
        raise CannotRun("Put the command that runs the program after --, as in: -- python3 solver.py")
    if "--solver" not in words.options:
        raise CannotRun("Name the search with --solver, as in: --solver bfs")
    body = {name[2:]: words.options[name] for name in words.options.keys() & {"--solver", "--prints", "--symbols"}}
    for name in words.options.keys() & {"--seed", "--seconds"}:
        body[name[2:]] = words.number(name, whole=name == "--seed")
    return body


def run_test(
    words: Words, body: dict[str, Any], processes: Processes, folder: str | None, show: Callable[[str], None]
) -> dict[str, Any]:
    more: dict[str, Any] = {}
    while not processes.closed:
        answer = ask_json(words.server, "/api/v1/tests", {**body, **more}, "result", "state")
        if answer.get("result"):
            return dict(answer["result"])
        show(answer["progress"])
        run = processes.run(words.program, folder, answer["maze"], answer["seconds"], answer["bytes"])
        more = {"state": answer["state"], "run": run}
    raise CannotRun("Stopped before the end.")


class Processes:
    """Runs the programs under test, and leaves none of them behind, nor anything that they started."""

    def __init__(self) -> None:
        self.running: set[subprocess.Popen[bytes]] = set()
        self.lock = threading.Lock()
        self.closed = False
        self.adopts = False

    def __enter__(self) -> Processes:
        if sys.platform == "linux":
            with contextlib.suppress(ImportError, OSError, AttributeError):
                import ctypes

                # PR_SET_CHILD_SUBREAPER: a process that has left its group still falls to us when its parent ends.
                self.adopts = ctypes.CDLL(None).prctl(36, 1, 0, 0, 0) == 0
        return self

    def __exit__(self, *error: object) -> None:
        with self.lock:
            self.closed = True
            for process in self.running:
                self.kill(process)
            self.kill_adopted()

    def run(self, command: list[str], folder: str | None, maze: str, seconds: float, most: int) -> dict[str, Any]:
        output, errors, over = bytearray(), bytearray(), threading.Event()

        def read(pipe: IO[bytes] | None, kept: bytearray) -> None:
            assert pipe
            with pipe:
                while len(output) <= most and (chunk := os.read(pipe.fileno(), 65536)):
                    kept += chunk
                    del errors[:-8000]
            if len(output) > most:
                over.set()

        def wait(process: subprocess.Popen[bytes]) -> None:
            process.wait()
            over.set()

        with scratch_folder() as scratch:
            file = scratch / "maze.txt"
            file.write_bytes(maze.encode())
            filled = [word.replace("{}", str(file)) for word in command]
            began = time.monotonic()
            with open(file if filled == command else os.devnull, "rb") as given:
                process = self.start(filled, folder, given)
            readers = [in_background(read, process.stdout, output), in_background(read, process.stderr, errors)]
            in_background(wait, process)
            while not over.wait(0.05) and time.monotonic() < began + seconds:
                pass  # In short waits, since Windows lets Ctrl+C through only between them.
            in_time, took = over.is_set(), time.monotonic() - began
            with self.lock:
                self.kill(process)
                self.running.remove(process)
                if not self.running:
                    self.kill_adopted()
            for reader in readers:
                reader.join(1)
        return {
            "ended": "output" if len(output) > most else "exit" if in_time else "time",
            "status": process.returncode if process.returncode >= 0 else 128 - process.returncode,
            "seconds": round(took, 3),
            "output": output[:most].decode(errors="replace"),
            "errors": printable(errors.decode(errors="replace")[::-1], 2000)[::-1],
        }

    def start(self, command: list[str], folder: str | None, given: IO[bytes]) -> subprocess.Popen[bytes]:
        if sys.platform == "win32":  # It would look neither in the folder nor for a .bat file.
            command = [shutil.which(os.path.join(folder or ".", command[0])) or command[0], *command[1:]]
            command[0] = os.path.abspath(command[0]) if os.path.exists(command[0]) else command[0]
        with self.lock:
            if self.closed:
                raise CannotRun("Stopped before the end.")
            try:
                pipe = subprocess.PIPE
                process = subprocess.Popen(
                    command, cwd=folder, stdin=given, stdout=pipe, stderr=pipe, start_new_session=True
                )
            except OSError as problem:
                reason = "there is no such program" if isinstance(problem, FileNotFoundError) else problem.strerror
                raise CannotRun(f"Cannot run {command[0]}: {reason}.") from None
            self.running.add(process)
            return process

    @staticmethod
    def kill(process: subprocess.Popen[bytes]) -> None:
        with contextlib.suppress(OSError):
            if sys.platform != "win32":
                os.killpg(process.pid, signal.SIGKILL)
            elif process.poll() is None:
                subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
        process.kill()
        process.wait()

    def kill_adopted(self) -> None:
        if sys.platform != "linux":
            return
        found = self.adopts
        while found:
            found = False
            try:
                os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
            except ChildProcessError:
                return
            for entry in Path("/proc").glob("[0-9]*"):
                with contextlib.suppress(OSError, ValueError):
                    parent, _, session = map(int, (entry / "stat").read_bytes().rpartition(b")")[2].split()[1:4])
                    # A child in our own session was the shell's doing, as in `> >(tee log)`.
                    if parent == os.getpid() and session != os.getsid(0):
                        os.kill(int(entry.name), signal.SIGKILL)
                        os.waitpid(int(entry.name), 0)
                        found = True


def in_background(work: Callable[..., object], *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread


@contextlib.contextmanager
def scratch_folder() -> Iterator[Path]:
    folder = tempfile.mkdtemp(prefix="clew-")
    try:
        yield Path(folder)
    finally:
        shutil.rmtree(folder, ignore_errors=True)


# ---- watch -----------------------------------------------------------------------------------------------------------


def watch(words: Words) -> int:
    if not words.program:
        raise CannotRun("Name the program to watch, as in: watch solver.py")
    program, *arguments = words.program
    for file in (program, words.options.get("--maze", program)):
        if not os.path.isfile(file):
            raise CannotRun(f"There is no file {file}.")
    if program.endswith(".java"):
        return hand_over_to_java(words)
    if not program.lower().endswith((".py", ".pyw")):
        raise CannotRun(f"watch takes a .java or .py file, and {program} is neither.")
    body: dict[str, Any] = {"version": 1, "language": "python"}
    given = None
    if maze := words.options.get("--maze"):
        body["maze"] = base64.b64encode(Path(maze).read_bytes()).decode()
        named = any(
            "{}" in word or os.path.realpath(word.split("=")[-1]) == os.path.realpath(maze) for word in arguments
        )
        arguments = [word.replace("{}", maze) for word in arguments]
        given = None if named else open(maze, "rb")
    say(f"Clew runs {program} here, then sends its source and the run to {words.server}.")
    with scratch_folder() as folder, given or contextlib.nullcontext(), contextlib.closing(Tape(folder)) as tape:
        end = supervise([sys.executable, __file__, "--record", str(folder), program, *arguments], given, tape)
        body["files"] = tape.facts("file")
        body["end"] = (tape.facts("end") or [end])[-1]
        events = tape.events()
        if tape.header()[2]:
            print()
    if not body["files"]:
        raise CannotRun(f"Cannot record {program}: {body['end']['message']}")
    if body["end"]["reason"] == "finished" and body["end"]["message"]:
        say(body["end"]["message"] + ".")
    say(f"Sending {', '.join(file['name'] for file in body['files'])}.")
    whole = json.dumps(body, ensure_ascii=False)[:-1].encode() + b', "events": [' + events + b"]}"
    answer = ask_json(words.server, "/api/v1/recordings", whole, "link")
    if verdict := answer.get("verdict"):
        print(verdict["reason"] + (f" ({verdict['file']}, line {verdict['line']})" if verdict.get("line") else ""))
    for note in answer["notes"]:
        print(note)
    print(f"Watch it: {answer['link']}")
    print(f"Delete it: {answer['authorLink']}")
    if "--no-open" not in words.options and answer["authorLink"].startswith(("http://", "https://")):
        # In a process of its own, so that no browser writes after our last line or takes over the terminal.
        opening = [sys.executable, "-I", "-m", "webbrowser", "-t", answer["authorLink"]]
        nothing = subprocess.DEVNULL
        subprocess.Popen(opening, stdin=nothing, stdout=nothing, stderr=nothing, start_new_session=True)
    if words.json:
        print(json.dumps(answer))
    return 0


def supervise(command: list[str], given: IO[bytes] | None, tape: Tape) -> dict[str, str]:
    """Runs the recording in a process of its own, which can be stopped whatever the program does or catches."""
    process = subprocess.Popen(command, stdin=given)
    waiter = in_background(process.wait)
    ran = 0.0
    try:
        while waiter.is_alive() and ran < MAX_SECONDS:
            began = time.monotonic()
            waiter.join(0.1)
            ran += 0 if tape.header()[1] else min(time.monotonic() - began, 1)
        if waiter.is_alive():
            return {"reason": "limit", "message": f"{MAX_SECONDS} seconds of running"}
        if process.returncode not in (-signal.SIGINT, 0xC000013A):  # Ctrl+C, as Unix and Windows report it
            return exited(process.returncode)
    except KeyboardInterrupt:
        pass
    finally:
        process.kill()
        process.wait()
    return {"reason": "interrupted", "message": "Stopped with Ctrl+C"}


def exited(status: int) -> dict[str, str]:
    message = f"Exit status {status}" if status > 0 else f"Signal {-status}"
    return {"reason": "crashed", "message": message} if status else {"reason": "finished", "message": ""}


def hand_over_to_java(words: Words) -> int:
    java = shutil.which("java")
    if not java:
        raise CannotRun("Watching a Java program needs a JDK, 17 or later, and there is no java on the PATH.")
    options = [
        f for name, value in words.options.items() for f in ([name] if name in Words.SWITCHES else [name, value])
    ]
    with scratch_folder() as folder:
        (folder / "Clew.java").write_bytes(ask(words.server, "/Clew.java"))
        command = [java, str(folder / "Clew.java"), "watch", "--server", words.server, *options, *words.program]
        process = subprocess.Popen(command)
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the other runner too, which then sends its run.
        signal.signal(signal.SIGTERM, lambda *_: process.terminate())
        return process.wait()


class Tape:
    """What the recording process leaves for the runner, in files that are whole however that process ends."""

    # The length of the events; whether the program waits for input; whether its output stops within a line.
    HEADER = struct.Struct("I??")
    WAITING, WITHIN_LINE = 4, 5

    def __init__(self, folder: Path) -> None:
        self.facts_file = folder.resolve() / "facts"
        self.facts_file.touch()
        with open(folder / "events", "a+b") as file:
            if not file.tell():
                file.truncate(self.HEADER.size + MAX_BYTES)
            self.memory = mmap.mmap(file.fileno(), 0)
        self.length = 0

    def write(self, events: list[str]) -> bool:
        """Keeps all of these events or, if there is no room, none."""
        data = (",".join(events) + ",").encode()
        if self.length + len(data) > MAX_BYTES:
            return False
        start = self.HEADER.size + self.length
        self.memory[start : start + len(data)] = data
        self.length += len(data)
        self.memory[:4] = self.length.to_bytes(4, sys.byteorder)
        return True

    def tell(self, kind: str, **fact: str) -> None:
        with self.facts_file.open("a") as file:
            file.write(json.dumps([kind, fact]) + "\n")

    def header(self) -> tuple[Any, ...]:
        return self.HEADER.unpack_from(self.memory)

    def events(self) -> bytes:
        return self.memory[self.HEADER.size : self.HEADER.size + self.header()[0]][:-1]

    def facts(self, kind: str) -> list[dict[str, str]]:
        whole_lines = self.facts_file.read_text().split("\n")[:-1]
        return [fact for its_kind, fact in map(json.loads, whole_lines) if its_kind == kind]

    def close(self) -> None:
        self.memory.close()


# ---- Recording: running the program as Python would ------------------------------------------------------------------


def record(recorder: Recorder, arguments: list[str]) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    module = types.ModuleType("__main__")
    path = module.__file__ = os.path.abspath(arguments[0])
    vars(module).update(__builtins__=builtins, __cached__=None, __annotations__={})
    sys.argv[:] = arguments
    sys.path.insert(0, str(recorder.folder))
    for name in sys.modules.keys() - LOADED_AT_START - set(sys.builtin_module_names):
        own = recorder.folder / name.partition(".")[0]
        if own.with_suffix(".py").is_file() or (own / "__init__.py").is_file():
            del sys.modules[name]  # The program has a module of this name, and we have the library's already.
    sys.meta_path.insert(sys.meta_path.index(importlib.machinery.PathFinder), Importer(recorder))
    sys.modules["__clew__"], sys.modules["__main__"] = sys.modules["__main__"], module
    listen(recorder)
    recorder.hooks.keep_recursion_limit(our_frames=len(traceback.extract_stack()))
    if sys.platform != "win32":
        os.register_at_fork(after_in_child=recorder.leave)
    try:
        code = recorder.load(path)
        recorder.begin()
        try:
            exec(code, vars(module))
        finally:
            recorder.finish()
            with contextlib.suppress(AttributeError, ValueError, OSError):
                sys.stdout.flush()  # The program may have put a buffer of its own before ours.
    except SystemExit as leaving:
        status = leaving.code or 0
        recorder.end(**exited(status % 256 if isinstance(status, int) else 1))
        raise
    except BaseException as error:
        if isinstance(error, SyntaxError) and not recorder.lines and recorder.sources:
            line = min(max(error.lineno or 1, 1), recorder.sources[path].lines)
            recorder.out += [f'["call",{quote(Path(path).name)},0,1]', str(line), f'["throw",{quote(describe(error))}]']
        hide_the_runner(error)
        sys.excepthook(type(error), error, error.__traceback__)
        recorder.end("crashed", describe(error))
        return 1
    recorder.end("finished", "")
    return 0


def hide_the_runner(error: BaseException) -> None:
    """Takes our own frames out of the tracebacks of an error and of those that led to it."""
    errors = [error]
    for each in errors:
        kept = None
        entries = [each.__traceback__]
        while entries[-1]:
            entries.append(entries[-1].tb_next)
        for entry in filter(None, reversed(entries)):
            file = entry.tb_frame.f_code.co_filename
            if entry.tb_frame.f_globals is not globals() and not file.startswith("<frozen importlib"):
                entry.tb_next, kept = kept, entry
        each.__traceback__ = kept
        errors += [cause for cause in (each.__cause__, each.__context__) if cause and cause not in errors]


def describe(error: BaseException) -> str:
    """An error's name and message, as far as they can be had without running the program's code."""
    parts = [part for whole in error.args for part in (whole if type(whole) is tuple else [whole])]
    plain = all(type(part) in SCALARS for part in parts) and not hasattr(type(error).__str__, "__code__")
    message = ""
    with contextlib.suppress(ValueError):  # An integer can be too long to print.
        message = str(error) if plain else ""
    return printable(type(error).__name__ + (message and ": " + message), MAX_MESSAGE)


class Importer:
    """Has the recorder load the modules that are the program's own."""

    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: types.ModuleType | None = None
    ) -> importlib.machinery.ModuleSpec | None:
        spec = importlib.machinery.PathFinder.find_spec(name, path, target)
        if spec and type(spec.loader) is importlib.machinery.SourceFileLoader and self.recorder.owns(spec.loader.path):
            file = spec.loader.path
            setattr(spec.loader, "get_code", lambda name: self.recorder.load(file))
        return spec


class Tee(io.RawIOBase):
    """Passes the program's output on, and records it."""

    def __init__(self, stream: io.TextIOWrapper, recorder: Recorder) -> None:
        self.stream, self.recorder, self.name = stream, recorder, stream.name
        self.decoder = codecs.getincrementaldecoder(stream.encoding)("replace")

    def write(self, data: Any) -> int:
        self.stream.buffer.write(data)
        self.stream.buffer.flush()
        if text := self.decoder.decode(bytes(data)):
            self.recorder.wrote(text.replace(os.linesep, "\n"), self.name == "<stdout>")
        return len(data)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self.stream.fileno()

    def isatty(self) -> bool:
        return self.stream.isatty()


def listen(recorder: Recorder) -> None:
    """Records the program's output, and stops the clock while it waits for a line of input."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        tee: Any = Tee(stream, recorder)
        setattr(sys, name, io.TextIOWrapper(tee, stream.encoding, stream.errors, write_through=True))
        setattr(sys, f"__{name}__", getattr(sys, name))
    read_line = input

    @functools.wraps(input)
    def patient_input(prompt: object = "") -> str:
        print(prompt, end="", flush=True)
        recorder.commit()
        recorder.tape.memory[Tape.WAITING] = True
        try:
            return read_line()
        finally:
            recorder.tape.memory[Tape.WAITING] = False

    setattr(builtins, "input", patient_input)


# ---- Recording: lines and calls --------------------------------------------------------------------------------------

# Python calls these behind the scenes, many times for one line, so they are no steps, and nor is what they call.
QUIET = {f"__{name}__" for name in "eq ne lt le gt ge hash bool len index repr str format getattribute del".split()}
LEAVING = {code for name, code in dis.opmap.items() if name.startswith(("RETURN_", "YIELD_")) or name == "RESUME"}
# A code object's flags for a function, as against a module or a class's body, and for a generator or coroutine.
OPTIMIZED, RESUMABLE = 0x1, 0x20 | 0x80 | 0x200


def as_it_is(source: bytes | ast.Module, path: str) -> types.CodeType:
    code: types.CodeType = compile(source, path, "exec", dont_inherit=True)
    return code


class Source:
    """One of the program's files. A statement is one step, however many lines or comprehensions it has."""

    def __init__(self, index: int, name: str, text: str) -> None:
        self.index, self.name, self.lines, self.characters = index, name, text.count("\n") + 1, len(text)
        self.first_lines: dict[int, int] = {}
        self.headings: dict[int, int] = {}

    def outline(self, tree: ast.AST) -> None:
        for node in ast.walk(tree):
            if not isinstance(node, (ast.stmt, ast.ExceptHandler)):
                continue
            first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
            self.headings[first] = node.lineno
            head = [part for part in ast.iter_child_nodes(node) if not isinstance(part, (ast.stmt, ast.ExceptHandler))]
            inner = [] if hasattr(node, "cases") else [each for part in head for each in ast.walk(part)]
            last = max([node.lineno, *(getattr(part, "end_lineno", 0) for part in inner)])
            if last > first or any(isinstance(part, ast.comprehension) for part in inner):
                self.first_lines.update(dict.fromkeys(range(first, last + 1), node.lineno))


class Call:
    """A function that has begun and not yet ended."""

    def __init__(self, source: Source, variables: Names | None) -> None:
        self.source, self.variables = source, variables
        self.line, self.offset = 0, 0
        self.error: str | None = None
        self.touched: dict[Shadow, str] = {}


class Recorder:
    """Follows the program's main thread, and writes each line and its changes to the tape."""

    def __init__(self, tape: Tape, program: Path) -> None:
        self.tape, self.folder = tape, program.resolve().parent
        self.sources: dict[str, Source] = {}
        self.out: list[str] = []
        self.printed: list[str] = []
        self.printed_length = 0
        self.heap = Heap(self.out, self.sources)
        self.hooks = Hooks(self.heap, self.sources)
        self.calls: list[Call] = []
        self.modules: dict[int, Names] = {}
        self.lines, self.next_sweep = 0, 0
        self.thread: int | None = threading.get_ident()
        self.paused: dict[int, dict[Shadow, str]] = {}
        self.quiet = self.lost = self.threaded = False

    def owns(self, path: str) -> bool:
        file = Path(path).resolve()
        if self.folder not in file.parents or Path(os.__file__).resolve().parent in file.parents:
            return False
        installed = {"site-packages", "dist-packages"} & set(file.relative_to(self.folder).parts)
        return not installed and file != Path(__file__).resolve()

    def load(self, path: str) -> types.CodeType:
        """Compiles a file of the program. One that would take the source past the server's limits runs unrecorded."""
        data = Path(path).read_bytes()
        try:
            text = importlib.util.decode_source(data)
        except (SyntaxError, UnicodeError):
            text = data.decode(errors="replace")
        if path not in self.sources:
            name = printable(Path(path).resolve().relative_to(self.folder).as_posix(), MAX_NAME)
            sources = [*self.sources.values(), Source(len(self.sources), name, text)]
            if self.sources and (
                len(sources) > MAX_FILES
                or sum(source.lines for source in sources) > MAX_SOURCE_LINES
                or sum(source.characters for source in sources) > MAX_SOURCE_CHARACTERS
            ):
                return as_it_is(data, path)
            self.sources[path] = sources[-1]
            self.tape.tell("file", name=name, text=printable(text, 2 * len(text)))
        as_it_is(data, path)  # For Python's own errors and warnings, which rewriting could hide.
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(data, path)
            self.sources[path].outline(tree)
            return self.hooks.compile(tree, path)

    def begin(self) -> None:
        threading.settrace(self.on_other_thread)
        sys.settrace(self.on_call)

    def finish(self) -> None:
        self.lost = self.thread is not None and sys.gettrace() != self.on_call
        sys.settrace(None)

    def leave(self) -> None:
        """A forked copy of the program must not write to the tape."""
        self.thread = None
        sys.settrace(None)

    def end(self, reason: str, message: str) -> None:
        if self.thread is not None:
            self.commit()
            if self.lost and reason == "finished":
                reason, message = "limit", "Python's tracing was turned off"
            if not message and (self.threaded or threading.active_count() > 1):
                message = "Only the main thread was recorded"
            self.tape.tell("end", reason=reason, message=message)

    def stop(self, limit: str) -> NoReturn:
        """Ends the process, since the program could catch any exception."""
        self.tape.tell("end", reason="limit", message=limit)
        os._exit(0)

    def wrote(self, text: str, to_output: bool) -> None:
        if self.thread is not None:
            if to_output:
                self.tape.memory[Tape.WITHIN_LINE] = not text.endswith("\n")
            self.printed.append(text)
            self.printed_length += len(text)
            if self.printed_length > 10_000:
                self.commit()

    def commit(self) -> None:
        if self.thread != threading.get_ident():
            return
        if self.printed:
            count, self.printed_length = len(self.printed), 0
            text = "".join(self.printed[:count])
            del self.printed[:count]
            piece = MAX_STRING // 2
            self.out += [f'["print",{quote(text[at : at + piece])}]' for at in range(0, len(text), piece)]
        if self.out and not self.tape.write(self.out):
            self.stop(TOO_LARGE)
        self.out.clear()
        self.heap.room = MAX_BYTES - self.tape.length

    def on_call(self, frame: types.FrameType, event: str, argument: object) -> Any:
        code = frame.f_code
        if code.co_filename not in self.sources or self.quiet:
            return None
        is_module = code.co_name == "<module>"
        if not is_module and (code.co_name.startswith("<") or not code.co_flags & OPTIMIZED):
            return None
        if code.co_name in QUIET:
            self.quiet, frame.f_trace_lines = True, False
            return self.on_quiet_event
        if len(self.calls) == MAX_CALLS:
            self.stop(f"{MAX_CALLS:,} calls deep")
        source = self.sources[code.co_filename]
        if self.calls:
            self.catch_up(None)
            if code.co_argcount and frame.f_back and frame.f_back.f_code.co_filename not in self.sources:
                # The library that calls a method may write to its object afterwards, as cached_property does.
                self.hooks.stores(frame.f_locals.get(code.co_varnames[0]), ANY)
        if is_module:
            prefix = f"{frame.f_globals.get('__name__')}." if self.modules else ""
            self.modules.setdefault(id(frame.f_globals), Names(self.heap, frame.f_globals, '"global"', prefix))
            self.heap.modules.add(frame.f_globals.get("__name__"))
        name = printable(source.name if is_module else code.co_name, MAX_NAME)
        heading = 1 if is_module else source.headings.get(code.co_firstlineno, code.co_firstlineno)
        self.out.append(f'["call",{quote(name)},{source.index},{heading}]')
        self.calls.append(Call(source, None if is_module else Names(self.heap, {}, '"var"')))
        self.hooks.touched = self.calls[-1].touched
        self.catch_up(frame)
        self.hooks.touched.update(self.paused.pop(id(frame), ()))
        return self.on_event

    def on_other_thread(self, frame: types.FrameType, event: str, argument: object) -> None:
        self.threaded |= frame.f_code.co_filename in self.sources

    def on_quiet_event(self, frame: types.FrameType, event: str, argument: object) -> Any:
        self.quiet = event != "return"
        return self.on_quiet_event

    def on_event(self, frame: types.FrameType, event: str, argument: Any) -> Any:
        call = self.calls[-1]
        if event == "line":
            line = call.source.first_lines.get(frame.f_lineno)
            if line != call.line or frame.f_lasti <= call.offset:
                call.line, call.offset = line or frame.f_lineno, frame.f_lasti
                self.step(frame)
        elif event == "exception":
            call.error = None if isinstance(argument[1], (SystemExit, GeneratorExit)) else describe(argument[1])
        elif event == "return":
            if call.touched and frame.f_code.co_flags & RESUMABLE:  # As in path.append((yield cell)).
                self.paused[id(frame)] = dict.fromkeys(call.touched, ANY)
            self.catch_up(frame, sweep=len(self.calls) == 1)
            if call.error and frame.f_code.co_code[frame.f_lasti] not in LEAVING:
                self.out.append(f'["throw",{quote(call.error)}]')
            elif argument is None:
                self.out.append('["return"]')
            else:
                self.catch_up(None, returned=argument)
            self.calls.pop()
            self.hooks.touched = self.calls[-1].touched if self.calls else {}
            self.commit()
        return self.on_event

    def step(self, frame: types.FrameType) -> None:
        self.catch_up(frame, sweep=self.lines == self.next_sweep)
        self.lines += 1
        if self.lines > MAX_LINES:
            self.stop(f"{MAX_LINES:,} lines run")
        self.out.append(str(self.calls[-1].line))
        self.commit()

    def catch_up(self, frame: types.FrameType | None, sweep: bool = False, returned: object = None) -> None:
        """Writes what has changed. Without a frame, the statement has only paused for a call, and may change more."""
        call = self.calls[-1]
        try:
            if call.touched:
                for shadow, how in list(call.touched.items()):
                    if frame or how != SORT:
                        shadow.look(how)
                if frame:
                    call.touched.clear()
            for names in self.modules.values():
                names.look(ANY)
            if frame and call.variables:
                call.variables.compare(frame.f_locals)
            if sweep:
                self.sweep()
            if returned is not None:
                self.heap.emit(f'["return",{self.heap.value(returned)}]')
        except TooLarge:
            self.stop(TOO_LARGE)
        except Exception as error:  # It would otherwise be raised in the program, and pass for its own.
            self.stop(f"A value that could not be recorded ({describe(error)})")
        if self.printed:
            self.commit()

    def sweep(self) -> None:
        """Looks at everything, for changes that no hook sees, such as exec's. It is as rare as it is costly."""
        busy = {shadow for call in self.calls for shadow in call.touched}
        for shadow in list(self.heap.shadows.values()):
            if shadow not in busy:
                shadow.look(ANY)
        self.next_sweep = self.lines + 100 + 4 * len(self.heap.shadows) + self.tape.length // 50


# ---- Recording: what a line can have changed -------------------------------------------------------------------------

# How an object was touched: in any way, at its end only, by one d[key] = value, by one s.add(member), or by a sort.
ANY, APPEND, STORE, ADD, SORT = "any", "append", "store", "add", "sort"
METHODS = {"append": APPEND, "extend": APPEND, "setdefault": APPEND, "add": ADD, "sort": SORT}
READERS = set("get keys values items copy index count union intersection difference issubset isdisjoint".split())


class Rewriter(ast.NodeTransformer):
    """Passes whatever a statement may change through a hook that hands it back.

    `grid[r][c] = 1` becomes `stores(reads(grid)[r])[c] = 1`, and `f(a)` becomes `calls(f, 7)(passes(a, 7))`. So the
    recorder learns the very object, through any alias, and evaluates nothing a second time.
    """

    PLACEHOLDER = "\0the hooks\0"
    sites = itertools.count()

    def hook(self, name: str, node: ast.expr, *more: int) -> ast.expr:
        function = ast.Attribute(ast.Constant(self.PLACEHOLDER), name, ast.Load())
        call = ast.Call(function, [node, *map(ast.Constant, more)], [])
        for part in (function, function.value, *call.args[1:]):  # On one line, so that they are no line events.
            vars(part).update(lineno=node.lineno, end_lineno=node.lineno, col_offset=0, end_col_offset=0)
        return ast.copy_location(call, node)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        # Annotations stay as they are, since Python may keep them as text.
        annotations = {name: vars(node).pop(name) for name in ("annotation", "returns") if name in vars(node)}
        super().generic_visit(node)
        vars(node).update(annotations)
        if isinstance(node, ast.Call):
            site = next(self.sites)
            node.func = self.hook("calls", node.func, site)
            node.args = [
                each if isinstance(each, ast.Starred) else self.hook("passes", each, site) for each in node.args
            ]
            for each in [*node.args, *node.keywords]:
                if isinstance(each, (ast.Starred, ast.keyword)):
                    each.value = self.hook("spreads" if isinstance(each, ast.Starred) else "passes", each.value, site)
        elif isinstance(node, (ast.Subscript, ast.Attribute)) and not isinstance(node.ctx, ast.Load):
            node.value = self.hook("stores" if isinstance(node.ctx, ast.Store) else "changes", node.value)
        elif isinstance(node, ast.Subscript):
            node.value = self.hook("reads", node.value)
        elif isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
            target = self.hook("changes", ast.copy_location(ast.Name(node.target.id, ast.Load()), node.target))
            node.value = ast.Subscript(ast.Tuple([target, node.value], ast.Load()), ast.Constant(1), ast.Load())
        elif isinstance(node, ast.AugAssign) and isinstance(node.target, (ast.Subscript, ast.Attribute)):
            node.target.value = self.hook("updates", node.target.value)
        elif isinstance(node, ast.While) and isinstance(node.body[0], (ast.Pass, ast.Continue)):
            # Python reports no line for `while True: pass`, which is one instruction that jumps to itself.
            nothing = ast.copy_location(ast.Constant(None), node.body[0])
            node.body.insert(0, ast.copy_location(ast.Expr(self.hook("reads", nothing)), nothing))
        return node


class Hooks:
    """What the rewritten program calls. Each hook notes an object for the recorder to look at, and hands it back."""

    def __init__(self, heap: Heap, sources: Mapping[str, Source]) -> None:
        self.watchers, self.sources = heap.watchers, sources
        self.touched: dict[Shadow, str] = {}
        self.library_sites: set[int] = set()
        self.adding: dict[int, SetShadow] = {}
        self.deepest = sys.getrecursionlimit()

    def compile(self, tree: ast.Module, path: str) -> types.CodeType:
        def link(constant: Any) -> Any:
            if isinstance(constant, types.CodeType):
                return constant.replace(co_consts=tuple(map(link, constant.co_consts)))
            return self if type(constant) is str and constant == Rewriter.PLACEHOLDER else constant

        rewritten = ast.fix_missing_locations(Rewriter().visit(tree))
        code: types.CodeType = link(as_it_is(rewritten, path))
        return code

    def keep_recursion_limit(self, our_frames: int) -> None:
        """Gives the recorder room above the program's limit, which `calls` then holds the program to."""
        set_limit = sys.setrecursionlimit

        def set_own_limit(limit: int) -> None:
            set_limit(min(limit + 1000, 2**31 - 1) if limit > 0 else limit)
            self.deepest = min(limit + our_frames, 2**31 - 1)
            setattr(sys, "getrecursionlimit", lambda: limit)

        set_own_limit(sys.getrecursionlimit())
        setattr(sys, "setrecursionlimit", set_own_limit)

    def stores(self, thing: Any, how: str = STORE) -> Any:
        key = id(thing)
        if key not in self.watchers:
            if type(thing).__name__ not in ("ndarray", "flatiter"):
                return thing
            key = id(thing.base)  # A view, such as grid[r], writes to the array that it was taken from.
        for shadow in self.watchers.get(key, ()):
            before = self.touched.get(shadow)
            self.touched[shadow] = how if before is None or before == how == APPEND else ANY
        return thing

    def changes(self, thing: Any) -> Any:
        return self.stores(thing, ANY)

    def reads(self, thing: Any) -> Any:
        return self.stores(thing, APPEND) if issubclass(type(thing), collections.defaultdict) else thing

    def updates(self, thing: Any) -> Any:
        return InPlace(thing, self)

    def calls(self, function: Any, site: int) -> Any:
        kind = type(function)
        plain = function.__func__ if kind is types.MethodType else function
        if type(plain) is types.FunctionType and plain.__code__.co_filename in self.sources:
            try:
                sys._getframe(self.deepest)
            except ValueError:
                return function  # The program's own code has hooks of its own.
            raise RecursionError("maximum recursion depth exceeded")
        if kind in BOUND:
            owner = function.__self__
            name = "" if kind is types.MethodType else function.__name__
            if owner is math or owner is builtins and name not in ("setattr", "delattr"):
                return function
            if name not in READERS:
                self.stores(owner, METHODS.get(name, ANY))
            for shadow in self.watchers.get(id(owner), ()) if name == "add" else ():
                if isinstance(shadow, SetShadow):
                    self.adding[site], shadow.added = shadow, MISSING
            if name and issubclass(type(owner), (list, dict, set, collections.deque, str)):
                return function
        elif kind is functools.partial:
            self.calls(function.func, site)
            self.spreads((*function.args, *function.keywords.values()), site)
        elif issubclass(kind, type):
            return function
        self.library_sites.add(site)  # Such as heappush or shuffle, which may change whatever they are given.
        return function

    def passes(self, argument: Any, site: int) -> Any:
        if site in self.adding:
            self.adding.pop(site).added = argument
        if site in self.library_sites:
            self.stores(argument, ANY)
        if type(argument) is types.BuiltinMethodType and argument.__name__ not in READERS:
            self.stores(argument.__self__, ANY)  # As in map(seen.add, cells).
        return argument

    def spreads(self, arguments: Any, site: int) -> Any:
        if type(arguments) in (tuple, list):
            for argument in arguments:
                self.passes(argument, site)
        return arguments


BOUND = (types.BuiltinMethodType, types.MethodType, types.MethodWrapperType)


class InPlace:
    """Stands for `a` in `a[k] += b` and `a.k += b`, which can change the object at k as well."""

    def __init__(self, thing: Any, hooks: Hooks) -> None:
        object.__setattr__(self, "parts", (thing, hooks))

    def __getitem__(self, key: Any) -> Any:
        thing, hooks = object.__getattribute__(self, "parts")
        return hooks.changes(thing[key])

    def __setitem__(self, key: Any, value: Any) -> None:
        object.__getattribute__(self, "parts")[0][key] = value

    def __getattribute__(self, name: str) -> Any:
        thing, hooks = object.__getattribute__(self, "parts")
        return hooks.changes(getattr(thing, name))

    def __setattr__(self, name: str, value: Any) -> None:
        setattr(object.__getattribute__(self, "parts")[0], name, value)


# ---- Recording: values -----------------------------------------------------------------------------------------------
# Nothing here may run the program's code. So objects are compared by identity, their types are asked with type(),
# and containers are read through the methods of their built-in bases.

MISSING: Any = object()
SCALARS = (int, str, float, bool, type(None))
TOO_LARGE = f"{MAX_BYTES // 1_000_000} MB of events"
SAFE_TO_SHOW = set("complex range bytes Decimal Fraction PosixPath WindowsPath date datetime timedelta".split())


class TooLarge(Exception):
    """A single value is more than the tape has room for."""


def printable(text: str, most: int) -> str:
    """The text without lone surrogates, and no longer than the server counts to."""
    return text[:most].encode("utf-16-le", "surrogatepass")[: 2 * most].decode("utf-16-le", "replace")


def quote(text: str) -> str:
    return json.dumps(printable(text, MAX_STRING), ensure_ascii=False)


def as_text(text: str) -> str:
    return f'{{"text":{quote(printable(text, MAX_NAME))}}}'


def attributes(thing: object) -> dict[str, Any]:
    try:
        found: dict[str, Any] = object.__getattribute__(thing, "__dict__")
        return found
    except AttributeError:
        return {}


class Heap:
    """Turns values into the protocol's text, and keeps a shadow of each object as the server last heard of it."""

    def __init__(self, out: list[str], sources: Mapping[str, Source]) -> None:
        self.out, self.sources = out, sources
        self.modules: set[object] = set()
        self.shadows: dict[int, Shadow] = {}  # A shadow keeps its object alive, so no id() is used twice.
        self.watchers: dict[int, list[Shadow]] = {}
        self.unfilled: collections.deque[Shadow] = collections.deque()
        self.filling = False
        self.count = 0
        self.room = MAX_BYTES

    def emit(self, event: str) -> None:
        """Writes an event, after the contents of the objects that it is the first to name."""
        self.fill()
        self.out.append(event)

    def fill(self) -> None:
        """Works through a queue, since a chain of parents can be longer than any recursion."""
        if self.unfilled and not self.filling:
            self.filling = True
            while self.unfilled:
                self.unfilled.popleft().look(ANY)
            self.filling = False

    def value(self, thing: Any, depth: int = 0) -> str:
        self.room -= 2
        if self.room < 0:
            raise TooLarge
        kind = type(thing)
        if kind is int and -(2**63) <= thing < 2**63:
            return str(thing)
        if kind is tuple:
            if depth == MAX_NESTING:
                return as_text("(…)")
            return "[" + ",".join([self.value(part, depth + 1) for part in thing]) + "]"
        if kind is str:
            self.room -= min(len(thing), MAX_STRING)
            return quote(thing)
        if thing is None or kind is bool:
            return "null" if thing is None else "true" if thing else "false"
        if kind is float:
            return repr(thing) if math.isfinite(thing) else as_text(repr(thing))
        if kind is int:
            return as_text(str(thing) if thing.bit_length() < 600 else f"a number of {thing.bit_length():,} bits")
        if issubclass(kind, enum.Enum):
            return as_text(f"{kind.__name__}.{attributes(thing).get('_name_')}")
        if shadow := self.shadows.get(id(thing)) or self.announce(thing):
            return shadow.reference if shadow.reference else as_text(f"<class {thing.__name__}>")
        if kind.__module__ == "numpy" and getattr(thing, "ndim", None) == 0 and type(thing.item()) is not kind:
            return self.value(thing.item(), depth)
        for base, plain in BASES:
            if issubclass(kind, base):
                return self.value(plain(thing), depth)
        return as_text(str(thing) if kind.__name__ in SAFE_TO_SHOW else f"<{kind.__name__}>")

    def announce(self, thing: Any) -> Shadow | None:
        kind = type(thing)
        inner = thing
        if issubclass(kind, (queue.Queue, collections.UserList, collections.UserDict)):
            inner = attributes(thing).get("queue" if issubclass(kind, queue.Queue) else "data")
        shadow: Shadow
        number = self.count + 1
        if issubclass(type(inner), (list, collections.deque)):
            shadow = ListShadow(self, inner, number)
        elif issubclass(type(inner), (set, frozenset)):
            shadow = SetShadow(self, inner, number)
        elif issubclass(type(inner), dict):
            shadow = MapShadow(self, inner, number)
        elif kind in (bytearray, array.array) or kind.__name__ == "ndarray" and thing.ndim:
            shadow = ArrayShadow(self, thing, number)
            inner = thing if getattr(thing, "base", None) is None else thing.base
        elif self.has_fields(kind):
            shadow = ObjectShadow(self, thing, number)
            inner = attributes(thing)
        else:
            return None
        self.count = number
        self.out.append(f'["new",{number},"{shadow.KIND}",{quote(printable(kind.__name__, MAX_NAME))}]')
        self.keep(shadow, thing, inner)
        return shadow

    def keep(self, shadow: Shadow, thing: object, inner: object) -> None:
        """Has the hooks find the shadow by its object, and by another through which the object can be changed."""
        shadow.kept = (thing, inner)
        self.shadows[id(thing)] = shadow
        sharing = self.watchers.setdefault(id(inner), [])
        sharing.append(shadow)
        if (own := self.watchers.setdefault(id(thing), sharing)) is not sharing:
            own.append(shadow)
        self.unfilled.append(shadow)

    def has_fields(self, kind: type) -> bool:
        if issubclass(kind, (tuple, int, float, str, type)):
            return issubclass(kind, tuple) and hasattr(kind, "_fields")
        declared = hasattr(kind, "__dataclass_fields__") or kind.__name__ in ("SimpleNamespace", "Namespace")
        return declared or kind.__module__ in self.modules

    def is_data(self, thing: Any) -> bool:
        """Whether a name for this is a variable. The fields of the program's own classes count as global ones."""
        kind = type(thing)
        if kind in SCALARS or kind is tuple:
            return True
        if issubclass(kind, type):
            own = thing.__module__ in self.modules and not issubclass(thing, (enum.Enum, tuple))
            if own and id(thing) not in self.shadows and not hasattr(thing, "__dataclass_fields__"):
                self.keep(Names(self, vars(thing), '"global"', thing.__name__ + "."), thing, thing)
                self.fill()
            return False
        if kind.__module__ in self.modules:
            return True
        code = callable(thing) or hasattr(kind, "__get__") or issubclass(kind, types.ModuleType)
        return not code and kind.__module__ not in ("typing", "__future__", "_abc") and kind.__name__ != "UnionType"


BASES: list[tuple[type, Callable[[Any], object]]] = [
    (int, int.__int__),
    (float, float.__float__),
    (str, str.__str__),
    (tuple, lambda thing: tuple(tuple.__iter__(thing))),
]


class Shadow:
    """An object's contents as they were last written."""

    KIND = ""

    def __init__(self, heap: Heap, thing: Any, number: int) -> None:
        self.heap, self.thing, self.number = heap, thing, number
        self.reference = f'{{"ref":{number}}}' if number else ""
        self.kept: object = None

    def look(self, how: str) -> None:
        """Writes the events that bring the shadow up to date."""
        raise NotImplementedError


def differences(old: Iterable[object], new: Iterable[object]) -> Iterator[int]:
    """The places at which two sequences hold different objects, found at the speed of C."""
    return itertools.compress(itertools.count(), map(operator.is_not, old, new))


class ListShadow(Shadow):
    KIND = "list"

    def __init__(self, heap: Heap, thing: Any, number: int) -> None:
        super().__init__(heap, thing, number)
        self.base: Any = list if issubclass(type(thing), list) else collections.deque
        self.items: list[Any] = []

    def look(self, how: str) -> None:
        grown = self.base.__len__(self.thing) - len(self.items)
        if grown > self.heap.room:
            raise TooLarge
        if how != APPEND or grown < 0 or self.base is not list and self.thing.maxlen is not None:
            self.compare(list(self.base.__iter__(self.thing)))
        elif grown:
            self.splice(len(self.items), 0, list(itertools.islice(self.base.__reversed__(self.thing), grown))[::-1])

    def compare(self, new: list[Any]) -> None:
        old = self.items
        shared = min(len(old), len(new))
        head = next(differences(old, new), shared)
        tail = 0 if head == shared else min(next(differences(reversed(old), reversed(new)), shared), shared - head)
        between = len(new) - head - tail
        if between > 3:
            # A heap's push or pop moves a few entries that lie far apart.
            moved = list(differences(old, new))
            if 3 * len(moved) + len(new) - shared < between:
                for at in moved:
                    self.splice(at, 1, [new[at]])
                head, tail = shared, 0
        self.splice(head, len(old) - head - tail, new[head : len(new) - tail])

    def splice(self, at: int, count: int, items: list[Any]) -> None:
        if count or items:
            self.items[at : at + count] = items
            self.heap.emit(f'["splice",{self.number},{at},{count},[{",".join(map(self.heap.value, items))}]]')


class ArrayShadow(ListShadow):
    """Packed numbers, as in numpy. They are new objects at each reading, so they are compared by value."""

    content: bytes | None = None

    def look(self, how: str) -> None:
        if getattr(self.thing, "size", len(self.thing)) > MAX_BYTES:
            raise TooLarge
        if getattr(self.thing, "ndim", 1) > 1:
            if not self.items:
                self.splice(0, 0, list(self.thing))  # Each row is a view, with a shadow of its own.
            return
        packed = memoryview(self.thing) if type(self.thing) is bytearray else self.thing
        if packed.tobytes() != self.content:
            self.content, new = packed.tobytes(), packed.tolist()
            for at, (before, now) in enumerate(zip(self.items, new)):
                if type(before) is type(now) and type(now) in SCALARS and before == now:
                    new[at] = before
            self.compare(new)


class SetShadow(Shadow):
    KIND = "set"

    def __init__(self, heap: Heap, thing: Any, number: int) -> None:
        super().__init__(heap, thing, number)
        self.base: Any = set if issubclass(type(thing), set) else frozenset
        self.members: dict[int, Any] = {}
        self.added = MISSING

    def look(self, how: str) -> None:
        grown = self.base.__len__(self.thing) - len(self.members)
        if how == ADD and grown == 0:
            return
        if how == ADD and grown == 1 and self.added is not MISSING:
            come = {id(self.added): self.added}
        else:
            members = list(self.base.__iter__(self.thing))
            now = dict(zip(map(id, members), members))
            for key in list(itertools.filterfalse(now.__contains__, self.members)):
                self.heap.emit(f'["put",{self.number},{self.heap.value(self.members.pop(key))}]')
            come = {key: now[key] for key in itertools.filterfalse(self.members.__contains__, now)}
        self.added = MISSING
        self.members.update(come)
        for member in come.values():
            self.heap.emit(f'["put",{self.number},{self.heap.value(member)},null]')


class MapShadow(Shadow):
    KIND = "map"

    def __init__(self, heap: Heap, thing: Any, number: int) -> None:
        super().__init__(heap, thing, number)
        self.keys: list[Any] = []
        self.values: list[Any] = []

    def look(self, how: str) -> None:
        grown = dict.__len__(self.thing) - len(self.keys)
        if how == APPEND and grown >= 0 or how == STORE and grown == 1:
            for key, value in list(itertools.islice(reversed(dict.items(self.thing)), grown))[::-1]:
                self.keys.append(key)
                self.values.append(value)
                self.put(key, value)
            return
        if how != STORE or grown:
            keys = list(dict.keys(self.thing))
            # A dict keeps its order and adds at its end, so a key that is out of place has gone, if only for a time.
            old, new = iter(self.keys[:]), itertools.chain(keys, [MISSING])
            at = 0
            while (same := next(differences(old, new), None)) is not None:
                at += same
                self.heap.emit(f'["put",{self.number},{self.heap.value(self.keys[at])}]')
                del self.keys[at], self.values[at]
                new = itertools.chain(keys[at:], [MISSING])
            self.values += [MISSING] * (len(keys) - len(self.keys))
            self.keys = keys
        values = list(dict.values(self.thing))
        before, self.values = self.values, values
        for at in differences(before, values):
            self.put(self.keys[at], values[at])

    def put(self, key: object, value: object) -> None:
        self.heap.emit(f'["put",{self.number},{self.heap.value(key)},{self.heap.value(value)}]')


class Names(Shadow):
    """The variables of a function, a module or a class."""

    def __init__(self, heap: Heap, thing: Any, event: str, prefix: str = "", number: int = 0) -> None:
        super().__init__(heap, thing, number)
        self.event, self.prefix = event, prefix
        self.known: dict[str, Any] = {}
        self.shown: dict[str, str] = {}

    def look(self, how: str) -> None:
        self.compare(self.thing)

    def compare(self, names: Mapping[str, Any]) -> None:
        known = self.known
        changed = [entry for entry in list(names.items()) if known.get(entry[0], MISSING) is not entry[1]]
        for name, value in changed:
            known[name] = value
            if name not in self.shown and (type(name) is not str or name[:2] == name[-2:] == "__"):
                continue
            if self.number or self.heap.is_data(value):
                if name not in self.shown:
                    self.shown[name] = quote(printable(self.prefix + name, MAX_NAME))
                self.heap.emit(f"[{self.event},{self.shown[name]},{self.heap.value(value)}]")
            else:
                self.hide(name)
        if len(known) != len(names):
            for name in [name for name in known if name not in names]:
                del known[name]
                self.hide(name)

    def hide(self, name: str) -> None:
        if name in self.shown:
            self.heap.emit(f"[{self.event},{self.shown.pop(name)}]")


class ObjectShadow(Names):
    KIND = "object"

    def __init__(self, heap: Heap, thing: Any, number: int) -> None:
        super().__init__(heap, thing, f'"put",{number}', number=number)

    def look(self, how: str) -> None:
        kind: Any = type(self.thing)
        fields = dict(zip(getattr(kind, "_fields"), tuple.__iter__(self.thing))) if issubclass(kind, tuple) else {}
        for name, slot in slots(kind):
            with contextlib.suppress(AttributeError):
                fields[name] = slot.__get__(self.thing)
        self.compare({**fields, **attributes(self.thing)})


@functools.lru_cache(maxsize=None)
def slots(kind: type) -> list[tuple[str, Any]]:
    declared = [entry for base in reversed(kind.__mro__) if "__slots__" in vars(base) for entry in vars(base).items()]
    return [(name, slot) for name, slot in declared if type(slot) is types.MemberDescriptorType]


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
