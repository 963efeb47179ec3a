"""Runs the examples against the real programs, which SHOBU and SHOBU_BENCH may name."""

import csv
import json
import os
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from shobu import WINDOW, Shobu, ShobuError, after

HERE = Path(__file__).resolve().parent
BENCH = os.environ.get("SHOBU_BENCH", str(HERE.parent.parent / "bin" / "shobu-bench"))
WIN_IN_ONE = "4/4/WB2/4|W3/4/4/1B2|W3/4/4/B3|W3/4/4/B3 b 0"


class ExamplesTest(unittest.TestCase):
    def test_the_client_plays_a_game_to_its_end(self):
        position = "startpos"
        with Shobu() as shobu:
            while (state := shobu.state(position))["outcome"] is None:
                if state["sideToMove"] == "black":
                    turn = shobu.analyse(position, nodes=1000)["bestTurn"]
                else:
                    turn = shobu.choose(position, elo=0, seed=1)
                self.assertIn(turn, state["legalTurns"])
                position = after(position, turn)
            self.assertEqual(state["outcome"]["winner"], "black")

            with self.assertRaises(ShobuError) as refusal:
                shobu.state("startpos moves 0a1a2:2a1a2")
            self.assertEqual(refusal.exception.code, "illegal_turn")

    def test_a_stream_keeps_its_order_past_bad_rows(self):
        rows = [WIN_IN_ONE, "nonsense", "startpos"] * WINDOW + [" " * (2 << 20)]
        with Shobu(threads=2) as shobu:
            answers = list(shobu.stream({"do": "evaluate", "position": row} for row in rows))
        self.assertEqual(
            ["error" if "error" in each else "mate" in each["score"] for each in answers],
            [True, "error", False] * WINDOW + ["error"],
        )

    def test_the_scoring_script_scores_good_rows_and_names_bad_ones(self):
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder) / "positions.txt"
            file.write_text(f"\ufeff# Two\r\n{WIN_IN_ONE}\r\n\r\nnonsense\r\nstartpos", "utf-8")
            run = subprocess.run(
                [sys.executable, HERE / "score.py", file, "--nodes=500"],
                capture_output=True,
                text=True,
                check=False,
            )
        rows = csv.DictReader(run.stdout.splitlines())
        self.assertEqual([(row["line"], row["mate"]) for row in rows], [("2", "1"), ("5", "")])
        self.assertIn("positions.txt:4: ", run.stderr)
        self.assertEqual(run.returncode, 1)

    def test_the_bot_finishes_a_match(self):
        bot = shlex.join([sys.executable, str(HERE / "bot.py")])
        with tempfile.TemporaryDirectory() as folder:
            engines = [("--engine", f"name={name},cmd={bot}") for name in ("one", "two")]
            match = [BENCH, "match", *engines[0], *engines[1], "--tc=60+1", "--pairs=1"]
            subprocess.run([*match, "--out", folder], check=True, stdout=subprocess.DEVNULL)
            summary = json.loads((Path(folder) / "summary.json").read_text("utf-8"))
        self.assertEqual(summary["games"], 2)
        self.assertEqual([engine["forfeits"] for engine in summary["engines"]], [0, 0])
