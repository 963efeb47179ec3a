"""A starter bot. Change `choose`; the rest speaks as much UGI as a match needs."""

import sys

from shobu import Shobu, after

CANDIDATES = 8


def choose(shobu: Shobu, position: str) -> str:
    """Of the policy's likeliest turns, plays the one that leaves the opponent the worst chances."""

    def opponents_chances(turn: str) -> float:
        score = shobu.evaluate(after(position, turn))["score"]
        return score["win"] - score["loss"]

    likeliest = list(shobu.evaluate(position)["priors"])[:CANDIDATES]
    return min(likeliest, key=opponents_chances, default="none")


def main() -> None:
    position = "startpos"
    with Shobu() as shobu:
        for line in sys.stdin:
            command, _, rest = line.strip().partition(" ")
            if command == "ugi":
                print("id name Python starter bot\nugiok", flush=True)
            elif command == "isready":
                shobu.evaluate()  # Waits for the process to start, before any clock runs.
                print("readyok", flush=True)
            elif command == "position":
                position = rest
            elif command == "go":
                print("bestmove", choose(shobu, position), flush=True)
            elif command == "quit":
                break


if __name__ == "__main__":
    main()
