#!/usr/bin/env python3
"""Times `rubik-cli find` beside other programs: the same cubes, one thread, in turns.

Every run starts cold, with no stored table, and is timed from the start of the process to its end.
The answers of the two must agree.
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass

CUBE_SOLVER_DRIVER = """
const solver = require(process.argv[1]);
for (const scramble of require("fs").readFileSync(0, "utf8").trim().split("\\n")) {
  console.log(solver.solve(scramble, "xcross"));
}
"""

Answers = list[list[str]]
"""The solutions of each cube."""


@dataclass
class Program:
    command: list[str]
    answers_in: Callable[[str], Answers]

    def run(self, scrambles: list[str]) -> tuple[float, Answers]:
        with tempfile.TemporaryDirectory() as cache:
            began = time.monotonic()
            output = subprocess.run(
                self.command,
                input="".join(scramble + "\n" for scramble in scrambles),
                env={**os.environ, "XDG_CACHE_HOME": cache},
                capture_output=True,
                text=True,
                check=True,
            ).stdout
            return time.monotonic() - began, self.answers_in(output)


def one_a_line(output: str) -> Answers:
    return [[line] for line in output.splitlines()]


def in_paragraphs(output: str) -> Answers:
    return [sorted(paragraph.splitlines()) for paragraph in output.split("\n\n")]


def from_twsearch(output: str) -> Answers:
    return [
        sorted(line.strip() for line in cube.splitlines() if line.startswith(" "))
        for cube in output.split("Solving\n")[1:]
    ]


def walk(faces: str, length: int, seeded: random.Random) -> str:
    turns: list[str] = []
    while len(turns) < length:
        face = seeded.choice(faces)
        if not turns or turns[-1][0] != face:
            turns.append(face + seeded.choice(["", "'", "2"]))
    return " ".join(turns)


def lengths_of(answers: Answers) -> list[int]:
    return [len(solutions[0].split()) for solutions in answers]


class Bench:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.seeded = random.Random(1)

    def rubik(self, *flags: str) -> Program:
        limits = ["--threads", "1", "--memory-mb", str(self.options.memory)]
        return Program(
            [self.options.rubik, "find", "--batch", "-", *limits, *flags],
            in_paragraphs if {"--all", "--up-to"} & set(flags) else one_a_line,
        )

    def twsearch(self, *flags: str) -> Program:
        limits = ["-t", "1", "-M", str(self.options.memory), "--nowrite"]
        return Program(
            [self.options.twsearch, *limits, *flags, "-s", self.options.puzzle], from_twsearch
        )

    def compare(
        self,
        what: str,
        scrambles: list[str],
        ours: Program,
        theirs: Program,
        agree: Callable[[list[str], Answers, Answers], bool] = lambda _, own, other: own == other,
    ) -> None:
        for cubes in scrambles[:1], scrambles:
            own_seconds, own = ours.run(cubes)
            their_seconds, other = theirs.run(cubes)
            if not agree(cubes, own, other):
                sys.exit(f"{what}: the answers differ:\n{own}\n{other}")
            print(
                f"{what}, {len(cubes)} cubes, {sum(map(len, own))} solutions: "
                f"{own_seconds:.3f} s, against {their_seconds:.3f} s: "
                f"{their_seconds / own_seconds:.1f}x",
                flush=True,
            )

    def three_faces(self) -> None:
        ours = self.rubik("--moves", "R,U,F", "--all")
        theirs = self.twsearch("--moves", "R,U,F", "--alloptimal")
        for depth in 15, 16, 17:
            walks = [walk("RUF", depth, self.seeded) for _ in range(3 * self.options.cubes)]
            found = lengths_of(ours.run(walks)[1])
            exact = [turns for turns, length in zip(walks, found) if length == depth]
            self.compare(f"<R,U,F> at {depth}", exact[: self.options.cubes], ours, theirs)

    def two_faces(self) -> None:
        walks = [walk("RU", 60, self.seeded) for _ in range(self.options.cubes)]
        ours = self.rubik("--moves", "R,U", "--all")
        self.compare(
            "<R,U>, shortest", walks, ours, self.twsearch("--moves", "R,U", "--alloptimal")
        )
        every = ["--maxdepth", "22", "-c", "1000000", "--noearlysolutions"]
        ours = self.rubik("--moves", "R,U", "--up-to", "22")
        self.compare("<R,U>, up to 22", walks, ours, self.twsearch("--moves", "R,U", *every))

    def steps(self) -> None:
        walks = [walk("URFDLB", 40, self.seeded) for _ in range(10 * self.options.cubes)]
        for goal in "cross", "cross:any", "eo", "eoline", "first-block", "xcross", "dr":
            times = [1000 * self.rubik("--goal", goal).run([turns])[0] for turns in walks]
            print(f"{goal}: median {statistics.median(times):.1f} ms, most {max(times):.1f} ms")

    def xcross(self) -> None:
        walks = [walk("URFDLB", 40, self.seeded) for _ in range(10 * self.options.cubes)]
        theirs = Program(["node", "-e", CUBE_SOLVER_DRIVER, self.options.cube_solver], one_a_line)
        # That is the only slot that it solves.
        self.compare("xcross", walks, self.rubik("--goal", "xcross:FL"), theirs, self.are_xcrosses)

    def are_xcrosses(self, scrambles: list[str], own: Answers, other: Answers) -> bool:
        """cube-solver's are not always the shortest, so each is judged by its stickers."""
        wanted = "????U????????R??R????FF?FF?DD?DDD?D?????LL?LL????B??B?"
        for scramble, solutions in zip(2 * scrambles, own + other):
            command = [self.options.rubik, "apply", f"{scramble} {solutions[0]}"]
            stickers = subprocess.check_output(command, text=True)
            if any(letter not in ("?", seen) for letter, seen in zip(wanted, stickers)):
                return False
        excess = [b - a for a, b in zip(lengths_of(own), lengths_of(other))]
        print(f"cube-solver's answer is longer for {sum(more > 0 for more in excess)}")
        return min(excess) >= 0


def main() -> None:
    jobs = {
        "three-faces": Bench.three_faces,
        "two-faces": Bench.two_faces,
        "steps": Bench.steps,
        "xcross": Bench.xcross,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=jobs)
    parser.add_argument("--rubik", default="build/bin/rubik-cli")
    parser.add_argument("--twsearch", default="twsearch", help="its C++ program")
    parser.add_argument("--puzzle", default="3x3x3.tws", help="twsearch's definition of the cube")
    parser.add_argument("--cube-solver", default="cube-solver", help="the npm package's folder")
    parser.add_argument("--memory", type=int, default=256, help="megabytes of tables, for each")
    parser.add_argument("--cubes", type=int, default=10, help="ten times as many for the steps")
    options = parser.parse_args()
    jobs[options.job](Bench(options))


if __name__ == "__main__":
    main()
