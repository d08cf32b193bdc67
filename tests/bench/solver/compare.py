#!/usr/bin/env python3
"""Times rubik-cli's solvers beside other solvers: the same cubes, one thread, in turns.

A cube's time runs from the answer before it to its own. A first cube is not counted, which leaves
out the loading and building of tables. The jobs "random" and "superflip" time whole commands, on
every core.
"""

import argparse
import json
import os
import random
import re
import signal
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

# The places of a cube in the order of Michael Reid's notation, as indices into the 54 letters.
REID_PLACES = [
    (7, 19), (5, 10), (1, 46), (3, 37), (28, 25), (32, 16), (34, 52), (30, 43), (23, 12), (21, 41),
    (48, 14), (50, 39), (8, 20, 9), (2, 11, 45), (0, 47, 36), (6, 38, 18), (29, 15, 26),
    (27, 24, 44), (33, 42, 53), (35, 51, 17),
]  # fmt: skip

SUPERFLIP = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"

# For any one run of a solver, which may first have to build its tables.
MOST_SECONDS = 12 * 3600

MIN2PHASE_DRIVER = """
const solver = require(process.argv[1]);
solver.initFull();
const search = new solver.Search();
const cubes = require("fs").readFileSync(0, "utf8").trim().split("\\n");
for (let i = 0; i < 100; ++i) solver.solve(solver.randomCube());  // for the compiler to warm up
for (const cube of cubes) console.log(search.solution(cube, 20));
"""


@dataclass
class Run:
    seconds_a_cube: float
    median_seconds: float
    lengths: list[int | None]
    """None where the solver was stopped."""
    peak_mebibytes: float


@dataclass
class Solver:
    name: str
    command: list[str]
    spell: Callable[[str], str]
    """From 54 letters to a line of its input."""
    length_in: Callable[[str], int | None]
    """From a line of its output; None if the line is no answer."""
    folder: Path | None = None
    prompt: str | None = None
    """For a solver that lists all answers: it is timed from here, and stopped at the first."""
    patience: float | None = None
    """Seconds after which a solver with a prompt is stopped without an answer."""

    def solve(self, cubes: list[str]) -> Run:
        with tempfile.TemporaryFile("w+") as source:
            source.writelines(self.spell(cube) + "\n" for cube in cubes)
            source.seek(0)
            process = subprocess.Popen(
                self.command, stdin=source, stdout=subprocess.PIPE, text=True, cwd=self.folder
            )
            watchdog = threading.Timer(MOST_SECONDS, self.give_up, [process])
            watchdog.daemon = True
            watchdog.start()
            answers = list(self.answers_of(process))
            usage = os.wait4(process.pid, 0)[2]
            watchdog.cancel()
        if len(answers) != len(cubes):
            sys.exit(f"{self.name} answered {len(answers)} of {len(cubes)} cubes")
        seconds, lengths = zip(*answers[1:])
        return Run(
            statistics.mean(seconds),
            statistics.median(seconds),
            list(lengths),
            usage.ru_maxrss / 1024,
        )

    def give_up(self, process: subprocess.Popen[str]) -> None:
        print(f"timed out waiting for {self.name} to end", file=sys.stderr)
        os.kill(process.pid, signal.SIGKILL)

    def answers_of(self, process: subprocess.Popen[str]) -> Iterator[tuple[float, int | None]]:
        assert process.stdout is not None
        signal.signal(signal.SIGALRM, lambda *_: process.send_signal(signal.SIGINT))
        began: float | None = None if self.prompt else 0.0
        for line in process.stdout:
            now = time.monotonic()
            if self.prompt and line.startswith(self.prompt):
                if began is not None:
                    yield now - began, None
                began = now
                signal.setitimer(signal.ITIMER_REAL, self.patience or 0)
            elif began is not None and (length := self.length_in(line)) is not None:
                yield now - began, length
                # A short search just runs out: a late signal could stop the next cube's.
                if self.prompt and now - began > 1:
                    process.send_signal(signal.SIGINT)
                began = None if self.prompt else now
        signal.setitimer(signal.ITIMER_REAL, 0)


def in_reid_notation(cube: str) -> str:
    return " ".join("".join(cube[i] for i in place) for place in REID_PLACES)


def number_after(pattern: str) -> Callable[[str], int | None]:
    return lambda line: int(found[1]) if (found := re.search(pattern, line)) else None


def ours(cli: str, *flags: str, threads: int = 1, name: str = "rubik-cli") -> Solver:
    command = [cli, "solve", "--batch", "-", "--json", "--threads", str(threads), *flags]
    return Solver(name, command, str, lambda line: int(json.loads(line)["length"]))


def output_of(*command: str) -> str:
    done = subprocess.run(
        command, capture_output=True, text=True, check=False, timeout=MOST_SECONDS
    )
    if done.returncode != 0:
        sys.exit(f"{' '.join(command)}: {done.stderr}")
    return done.stdout.strip()


def random_cubes(cli: str, count: int) -> list[str]:
    scrambles = output_of(cli, "scramble", "-n", str(count + 1), "--seed", "1").splitlines()
    return [output_of(cli, "apply", scramble) for scramble in scrambles]


def cubes_at(cli: str, depth: int, metric: str, count: int) -> list[str]:
    """Ends of seeded random walks that no shorter sequence reaches, and one more to go first."""
    rng = random.Random(depth)

    def walk() -> str:
        turns: list[str] = []
        while len(turns) < depth:
            turn = rng.choice("URFDLB") + rng.choice(["", "'", "2"][: 3 if metric == "htm" else 2])
            if not turns or turns[-1][0] != turn[0] or (metric == "qtm" and turns[-1] == turn):
                turns.append(turn)
        return output_of(cli, "apply", " ".join(turns))

    solver = ours(cli, "--method", "optimal", "--metric", metric, threads=os.cpu_count() or 1)
    cubes: list[str] = []
    while len(cubes) <= count:
        tried = [walk() for _ in range(count + 2 - len(cubes))]
        lengths = solver.solve([output_of(cli, "apply", "R"), *tried]).lengths
        cubes += [cube for cube, length in zip(tried, lengths) if length == depth]
    return cubes[: count + 1]


def compare(
    title: str, solvers: list[Solver], cubes: list[str], rounds: int, lengths: range
) -> None:
    runs = [[solver.solve(cubes) for solver in solvers] for _ in range(rounds)]
    print(f"{title}, {len(cubes) - 1} cubes, median of {rounds}")
    medians = [statistics.median(run.seconds_a_cube for run in each) for each in zip(*runs)]
    for solver, run, seconds in zip(solvers, runs[0], medians):
        known = [length for length in run.lengths if length is not None]
        stopped = len(run.lengths) - len(known)
        print(
            f"  {solver.name:16}{1000 * seconds:12.3f} ms a cube {seconds / medians[0]:7.2f}x"
            f"   median {1000 * run.median_seconds:.3f} ms"
            f"   {run.peak_mebibytes:5.0f} MiB   "
            + (f"stopped on {stopped}" if stopped else f"{statistics.mean(known):.2f} turns"),
            flush=True,
        )
        if not all(length in lengths for length in known):
            sys.exit(f"{solver.name} gave other lengths: {run.lengths}")


def two_phase(options: argparse.Namespace) -> None:
    solvers = [ours(options.cli, "--max-length", "20")]
    if options.min2phase:
        command = ["node", "-e", MIN2PHASE_DRIVER, str(options.min2phase.resolve())]
        solvers.append(Solver("min2phase.js", command, str, lambda line: len(line.split())))
    if options.twophase:
        command = [str(options.twophase.resolve()), "-s", "20"]
        length_in = number_after(r"^Solution \d+ len (\d+)")
        solvers.append(
            Solver("twophase", command, in_reid_notation, length_in, options.twophase.parent)
        )
    cubes = random_cubes(options.cli, options.cubes or 1000)
    compare("at most 20 turns", solvers, cubes, options.rounds, range(21))


def optimal(options: argparse.Namespace) -> None:
    flags = ("--method", "optimal", "--metric", options.metric)
    solvers = [ours(options.cli, *flags)]
    if options.earlier:
        solvers.append(ours(options.earlier, *flags, name="earlier"))
    if options.reid:
        command = ["stdbuf", "-oL", "rubiks_optimal"]
        length_in = number_after(r"\((\d+)q\*")
        solvers.append(Solver("rubiks_optimal", command, in_reid_notation, length_in))
        solvers[-1].prompt, solvers[-1].patience = "enter cube", options.patience
    if options.vcube:
        command = [str(options.vcube.resolve()), "-w1", "-freid", "-c", options.vcube_table]
        solvers.append(Solver("vcube", command, in_reid_notation, number_after(r"^\d+ \S+ (\d+)")))
    # The first cube is deep enough to make rubik-cli load its largest table.
    first = cubes_at(options.cli, 17 if options.metric == "htm" else 20, options.metric, 0)
    for depth in options.depths:
        cubes = first + cubes_at(options.cli, depth, options.metric, options.cubes or 20)[1:]
        title = f"{options.metric} depth {depth}"
        compare(title, solvers, cubes, options.rounds, range(depth, depth + 1))


def time_proofs(title: str, options: argparse.Namespace, cubes: list[str]) -> None:
    def prove(cli: str, cube: str, max_length: int | None) -> tuple[float, int]:
        command = [cli, "solve", cube, "--method", "optimal", "--metric", options.metric, "--json"]
        command += ["--max-length", str(max_length)] if max_length else []
        began = time.monotonic()
        done = subprocess.run(command, capture_output=True, check=False, timeout=MOST_SECONDS)
        return time.monotonic() - began, json.loads(done.stdout)["lower_bound"]

    print(f"{options.metric} {title}, {len(cubes)} whole commands")
    proved = set()
    for cli in [options.cli, options.earlier] if options.earlier else [options.cli]:
        seconds, bounds = zip(*(prove(cli, cube, options.max_length) for cube in cubes))
        # This one ends soon after the default or the large table is loaded.
        loading = prove(cli, cubes[0], 15 if options.metric == "htm" else 18)[0]
        print(
            f"  {cli}: mean {statistics.mean(seconds):.2f} s, median"
            f" {statistics.median(seconds):.2f} s, most {max(seconds):.2f} s; to start and load"
            f" {loading:.2f} s; at least {statistics.mean(bounds):.2f} turns",
            flush=True,
        )
        proved.add(bounds)
    if len(proved) != 1:
        sys.exit(f"they proved different lengths: {proved}")


def superflip(options: argparse.Namespace) -> None:
    time_proofs("superflip", options, [output_of(options.cli, "apply", SUPERFLIP)])


def random_proofs(options: argparse.Namespace) -> None:
    time_proofs("random", options, random_cubes(options.cli, options.cubes or 10)[:-1])


def threads(options: argparse.Namespace) -> None:
    """Proves that random cubes take over 16 turns: a fixed amount of work, with no luck in it."""

    def seconds_for(cube: str, count: int, length: int) -> float:
        command = [options.cli, "solve", cube, "--method", "optimal", "--json"]
        command += ["--max-length", str(length), "--threads", str(count)]
        done = subprocess.run(command, capture_output=True, check=False, timeout=MOST_SECONDS)
        result = json.loads(done.stdout)
        if result["outcome"] != "none-that-short":
            sys.exit(f"{cube} is within {length} turns")
        return float(result["seconds"])

    cubes = random_cubes(options.cli, options.cubes or 6)[1:]
    seconds: dict[int, list[float]] = {1: [], 2: []}
    for cube in cubes * options.rounds:
        for count, times in seconds.items():
            # The run that ends at 15 turns takes away the loading of the table.
            times.append(seconds_for(cube, count, 16) - seconds_for(cube, count, 15))
    one, two = (statistics.mean(times) for times in seconds.values())
    print(
        f"all sequences of 16 turns: {one:.2f} s on one thread,"
        f" {two:.2f} s on two, {one / two:.2f}x"
    )


def first_answer(options: argparse.Namespace) -> None:
    seconds: list[float] = []
    lengths: list[int] = []
    for cube in random_cubes(options.cli, options.cubes or 100)[1:]:
        with tempfile.TemporaryDirectory() as cache:
            began = time.monotonic()
            answer = output_of("env", f"XDG_CACHE_HOME={cache}", options.cli, "solve", cube)
            seconds.append(time.monotonic() - began)
            lengths.append(len(answer.split()))
    print(
        f"empty cache, {len(seconds)} starts: median {statistics.median(seconds):.3f} s, most"
        f" {max(seconds):.3f} s; {sum(n <= 20 for n in lengths)} within 20 turns,"
        f" most {max(lengths)}"
    )


def main() -> None:
    jobs = {
        "two-phase": two_phase,
        "optimal": optimal,
        "random": random_proofs,
        "superflip": superflip,
        "threads": threads,
        "first": first_answer,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=jobs)
    parser.add_argument("--cli", default="build/bin/rubik-cli")
    parser.add_argument("--cubes", type=int)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--metric", choices=["htm", "qtm"], default="htm")
    parser.add_argument("--depths", type=int, nargs="+", default=[15, 16])
    parser.add_argument("--max-length", type=int, help="for the jobs random and superflip")
    parser.add_argument("--earlier", help="an earlier rubik-cli, with its tables in the same cache")
    parser.add_argument("--reid", action="store_true", help="also run rubiks_optimal, for qtm")
    parser.add_argument("--patience", type=float, help="seconds a cube for rubiks_optimal")
    parser.add_argument("--min2phase", type=Path, help="the file min2phase.js")
    parser.add_argument("--twophase", type=Path, help="cube20src's program twophase")
    parser.add_argument("--vcube", type=Path, help="vcube's program vc-optimal")
    parser.add_argument("--vcube-table", default="108", help="108 is 325 MB; 208 is 7809 MB")
    options = parser.parse_args()
    jobs[options.job](options)


if __name__ == "__main__":
    main()
