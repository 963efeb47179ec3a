"""Measures `shobu api` through its pipes, for all three verbs or those given as arguments."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from threading import Thread
from typing import IO, NamedTuple, cast

from shobu import Shobu, after, find_program

POSITIONS = 1000
SHORT_NODES = 1000
LONG_NODES = 1_000_000
WARM_UPS = 3
ROUNDS = 3


class Rate(NamedTuple):
    answers: float
    nodes: float


def distinct_positions() -> list[str]:
    """The positions of seeded games between two rivals, without the games' last turns."""
    found: dict[str, None] = {}
    with Shobu() as shobu:
        for seed in range(POSITIONS):
            game, played = "startpos", []
            while (state := shobu.state(game))["outcome"] is None:
                played.append(state["position"])
                game = after(game, cast(str, shobu.choose(game, elo=800, seed=seed)))
            found.update(dict.fromkeys(played[:-6]))
            if len(found) >= POSITIONS:
                break
    return list(found)[:POSITIONS]


@contextmanager
def api(cores: int) -> Iterator["subprocess.Popen[bytes]"]:
    """A process with a thread for each core. On Linux it can use no other core."""
    command = [find_program(), "api", f"--threads={cores}"]
    if hasattr(os, "sched_getaffinity"):
        allowed = sorted(os.sched_getaffinity(0))[-cores:]
        command = ["taskset", "--cpu-list", ",".join(map(str, allowed)), *command]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        yield process


def run(
    process: "subprocess.Popen[bytes]", positions: list[str], count: int, **request: object
) -> Rate:
    """Encodes before the clock starts and decodes after it stops, so as to time only the engine."""
    requests, answers = cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout)
    rows = islice(cycle(positions), count)
    text = "".join(json.dumps({**request, "position": row}) + "\n" for row in rows).encode()

    def write() -> None:
        requests.write(text)
        requests.flush()

    start = time.perf_counter()
    Thread(target=write).start()
    lines = list(islice(answers, count))
    seconds = time.perf_counter() - start
    if len(lines) < count or any(b'"error"' in line for line in lines):
        raise SystemExit("a request failed")
    nodes = sum(json.loads(line)["nodes"] for line in lines) if "nodes" in request else 0
    return Rate(count / seconds, nodes / seconds)


def median(rates: list[Rate]) -> Rate:
    return sorted(rates)[len(rates) // 2]


def measure_answers(positions: list[str], verb: str) -> None:
    with api(1) as one:
        rates = [run(one, positions, 15_000, do=verb) for _ in range(WARM_UPS + ROUNDS)]
    print(f"{verb}: {median(rates[WARM_UPS:]).answers:,.0f} answers/s on one core", flush=True)


def measure_analyses(positions: list[str]) -> None:
    few = positions[:: POSITIONS // 5]
    long, short, parallel = [], [], []
    with api(1) as one, api(2) as two:
        for number in range(WARM_UPS + ROUNDS):
            short.append(run(one, positions, 3000, do="analyse", nodes=SHORT_NODES))
            parallel.append(run(two, positions, 5000, do="analyse", nodes=SHORT_NODES))
            if number >= WARM_UPS:
                long.append(run(one, few, len(few), do="analyse", nodes=LONG_NODES))
    base, single, double = (median(rates[-ROUNDS:]).nodes for rates in (long, short, parallel))
    print(f"analyse, {LONG_NODES:,} nodes: {base:,.0f} nodes/s on one core")
    print(f"analyse, {SHORT_NODES:,} nodes: {single:,.0f} nodes/s, {single / base:.0%} of that")
    print(f"the same on two cores: {double:,.0f} nodes/s, {double / single:.2f} times one")


def main() -> None:
    positions = distinct_positions()
    for verb in sys.argv[1:] or ("state", "evaluate", "analyse"):
        if verb == "analyse":
            measure_analyses(positions)
        else:
            measure_answers(positions, verb)


if __name__ == "__main__":
    main()
