"""Scores a file of positions, one a line, and prints CSV. Scores are for the side to move."""

import argparse
import csv
import sys
from collections.abc import Iterator
from itertools import tee
from pathlib import Path

from shobu import Shobu

COLUMNS = ["line", "position", "bestTurn", "cp", "mate", "win", "draw", "loss"]


def positions(file: Path) -> Iterator[tuple[int, str]]:
    """Each position with its line's number. Blank lines and # comments are passed over."""
    with file.open(encoding="utf-8-sig", errors="replace") as lines:
        for number, line in enumerate(lines, 1):
            if position := line.partition("#")[0].strip():
                yield number, position


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--nodes", type=int, default=10_000, help="for each; default: 10000")
    parser.add_argument("--threads", type=int, default=1, help="default: 1")
    arguments = parser.parse_args()
    if not arguments.file.exists():
        parser.error(f"there is no file {arguments.file}")

    asked, answered = tee(positions(arguments.file))
    requests = (
        {"do": "analyse", "position": position, "nodes": arguments.nodes, "lines": 1}
        for _, position in asked
    )
    table = csv.DictWriter(sys.stdout, COLUMNS, extrasaction="ignore", lineterminator="\n")
    table.writeheader()
    status = 0
    with Shobu(threads=arguments.threads) as shobu:
        for (number, _), answer in zip(answered, shobu.stream(requests), strict=True):
            if "error" in answer:
                print(f"{arguments.file}:{number}: {answer['error']['message']}", file=sys.stderr)
                status = 1
            else:
                table.writerow({"line": number, **answer, **answer["score"]})
    return status


if __name__ == "__main__":
    sys.exit(main())
