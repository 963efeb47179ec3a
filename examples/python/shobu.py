"""A client of `shobu api`, which docs/api.md describes. It needs only the standard library.

with Shobu() as shobu:
    print(shobu.analyse("startpos moves 0a1a2:1b1b2", nodes=5000)["bestTurn"])
"""

import json
import os
import shutil
import subprocess
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import IO, Any, Literal, NotRequired, Self, TypedDict, cast

Side = Literal["black", "white"]
Answer = dict[str, Any]

# How many requests of a stream are under way at once.
WINDOW = 256
MAX_REQUEST_BYTES = 1 << 20


class Score(TypedDict):
    """For the side to move. It has either cp or mate."""

    cp: NotRequired[int]
    mate: NotRequired[int]
    win: float
    draw: float
    loss: float


class Outcome(TypedDict):
    winner: Side | None
    reason: str


class State(TypedDict):
    position: str
    sideToMove: Side
    stones: dict[str, Side]
    legalTurns: list[str]
    outcome: Outcome | None


class Evaluation(TypedDict):
    score: Score
    priors: dict[str, float]


class Line(TypedDict):
    score: Score
    turns: list[str]


class Analysis(TypedDict):
    bestTurn: str | None
    score: Score
    depth: int
    nodes: int
    lines: list[Line]


class ShobuError(Exception):
    """A request was refused. `details` is the answer's whole error object."""

    def __init__(self, details: Answer) -> None:
        super().__init__(details["message"])
        self.code: str = details["code"]
        self.details = details


def find_program() -> str:
    """The program that SHOBU names, or else the one on PATH, or else this checkout's."""
    launcher = "shobu.cmd" if os.name == "nt" else "shobu"
    checkout = Path(__file__).resolve().parent.parent.parent / "bin" / launcher
    return os.environ.get("SHOBU") or shutil.which("shobu") or str(checkout)


def after(position: str, turn: str) -> str:
    """A position's text with one more turn. It keeps the history, which draws depend on."""
    return f"{position} {turn}" if "moves" in position.split() else f"{position} moves {turn}"


class Shobu:
    """One `shobu api` process, for one Python thread. Starting it takes a second, so keep it."""

    def __init__(self, program: str | None = None, threads: int = 1) -> None:
        self._process = subprocess.Popen(
            [program or find_program(), "api", f"--threads={threads}"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="ascii",
        )
        self._requests = cast(IO[str], self._process.stdin)
        self._answers = cast(IO[str], self._process.stdout)
        # The process stops reading while its answers are unread, so another thread writes.
        self._writer = ThreadPoolExecutor(max_workers=1)
        self._ids = count()
        self._early: dict[int, Answer] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends the process, and with it any request that is still running."""
        self._answers.close()
        self._process.terminate()
        self._writer.shutdown(cancel_futures=True)
        with suppress(OSError):
            self._requests.close()
        self._process.wait()

    def state(self, position: str = "startpos") -> State:
        return cast(State, self.ask("state", position=position))

    def evaluate(self, position: str = "startpos") -> Evaluation:
        return cast(Evaluation, self.ask("evaluate", position=position))

    def analyse(
        self, position: str = "startpos", *, nodes: int | None = None, lines: int = 1
    ) -> Analysis:
        return cast(Analysis, self.ask("analyse", position=position, nodes=nodes, lines=lines))

    def choose(self, position: str = "startpos", *, elo: int, seed: int = 0) -> str | None:
        """A rival's turn, or None if the game is over."""
        return cast(str | None, self.ask("choose", position=position, elo=elo, seed=seed)["turn"])

    def ask(self, verb: str, **fields: object) -> Answer:
        """Sends any request and waits. Raises ShobuError if it is refused."""
        answer = self._receive(self._send({"do": verb, **fields}))
        if "error" in answer:
            raise ShobuError(answer["error"])
        return answer

    def stream(self, requests: Iterable[Mapping[str, object]]) -> Iterator[Answer]:
        """Answers many requests in their order, on all threads. A refused one has an "error"."""
        waiting: deque[int] = deque()
        for request in requests:
            waiting.append(self._send(request))
            if len(waiting) == WINDOW:
                yield self._receive(waiting.popleft())
        while waiting:
            yield self._receive(waiting.popleft())

    def _send(self, request: Mapping[str, object]) -> int:
        number = next(self._ids)
        line = json.dumps({**request, "id": number}, allow_nan=False)
        if len(line) > MAX_REQUEST_BYTES:
            # The process would refuse it without reading its id.
            error = {"code": "too_large", "message": "a request may have up to 1 MiB"}
            self._early[number] = {"id": number, "error": error}
        else:
            self._writer.submit(print, line, file=self._requests, flush=True)
        return number

    def _receive(self, number: int) -> Answer:
        while number not in self._early:
            line = self._answers.readline()
            if not line:
                raise EOFError(f"shobu api ended with status {self._process.wait()}")
            answer = json.loads(line)
            if answer["id"] is None:
                raise ShobuError(answer["error"])
            self._early[answer["id"]] = answer
        return self._early.pop(number)
