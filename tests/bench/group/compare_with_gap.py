#!/usr/bin/env python3
"""Asks rubik-cli calc and GAP the same questions about seeded random subgroups."""

import argparse
import random
import re
import subprocess
import sys

Cycles = list[list[int]]

TURNS = "FBUDLR"
# Names that are free in both programs, for layers that carry centres.
SLICES = "MSruxy"
# distances(G) is asked about groups up to this order.
MOST_COUNTED = 20000


def cycles_of(images: list[int]) -> Cycles:
    seen: set[int] = set()
    cycles: Cycles = []
    for start in range(len(images)):
        cycle: list[int] = []
        point = start
        while point not in seen:
            seen.add(point)
            cycle.append(point)
            point = images[point]
        if len(cycle) > 1:
            cycles.append(cycle)
    return cycles


def written(cycles: Cycles, first_point: int, separator: str) -> str:
    texts = (separator.join(str(point + first_point) for point in cycle) for cycle in cycles)
    return "".join(f"({text})" for text in texts) or "()"


def read_cycles(text: str) -> Cycles:
    return [[int(word) for word in cycle.split()] for cycle in re.findall(r"\((.*?)\)", text)]


def both_forms(images: list[int]) -> tuple[str, str]:
    cycles = cycles_of(images)
    return written(cycles, 0, " "), written(cycles, 1, ",")


def random_element(rng: random.Random, family: int, block: int) -> tuple[str, str]:
    """The same element for the calculator and for GAP, which multiplies the other way round."""
    if family in (0, 4):
        layers = TURNS if family == 0 else TURNS + SLICES
        word = [
            f"{rng.choice(layers)}^{rng.choice([-1, 1, 2, 2])}" for _ in range(rng.randint(1, 4))
        ]
        power = rng.choice([1, 1, 2, 3, 6])
        return f"({' '.join(word)})^{power}", f"({'*'.join(reversed(word))})^{power}"
    images = list(range(48))
    if family == 1:  # Some of the facets, anyhow.
        points = rng.sample(range(4 * block), rng.randint(2, 4 * block))
        for point, image in zip(points, rng.sample(points, len(points))):
            images[point] = image
    elif family == 2:  # Whole blocks, which makes subgroups of wreath products.
        targets = rng.sample(range(48 // block), 48 // block)
        shifts = [rng.randrange(block) for _ in targets]
        sign = rng.choice([1, -1])
        images = [
            t * block + (sign * i + s) % block
            for t, s in zip(targets, shifts)
            for i in range(block)
        ]
    else:  # An involution.
        points = rng.sample(range(4 * block), 2 * rng.randint(1, 2 * block))
        for a, b in zip(points[::2], points[1::2]):
            images[a], images[b] = b, a
    return both_forms(images)


def questions(seed: int) -> tuple[str, str]:
    """Six facts of a group from each program. The calculator then writes an element as a word."""
    rng = random.Random(seed)
    family, block = seed % 5, rng.choice([2, 3, 4, 6, 8, 12])
    ours, theirs = zip(*(random_element(rng, family, block) for _ in range(rng.randint(1, 4))))
    probe, gap_probe = random_element(rng, family, block)
    a, b = rng.sample(range(54 if family == 4 else 4 * block), 2)
    names = [f"g{number}" for number in range(len(ours))]
    word = [f"{rng.choice(names)}^{rng.choice([-1, 1, 2])}" for _ in range(200)]
    return (
        "".join(f"{name} := {element}; " for name, element in zip(names, ours))
        + f"G := <{', '.join(names)}>; order(G); {probe} in G; abelian(G); order(derived(G));"
        f"order(stabiliser(G, {a}, {b})); orbits(G); solve({' '.join(word)}, G)\n",
        "".join(f"{name} := {element};; " for name, element in zip(names, theirs))
        + f"G := Group({', '.join(names)});; Report(G, {gap_probe}, [{a + 1}, {b + 1}]);"
        f"wanted := {'*'.join(reversed(word))};;\n",
    )


GAP_PRELUDE = r"""
SetPrintFormattingStatus("*stdout*", false);
Braced := orbit -> Concatenation("{", JoinStringsWithSeparator(List(orbit - 1, String), " "), "}");;
Report := function(G, probe, points)
  local orbits;
  orbits := List(Set(Orbits(G, MovedPoints(G)), Set), Braced);
  if IsEmpty(orbits) then orbits := ["{}"]; fi;
  Print(Size(G), "\n", probe in G, "\n", IsAbelian(G), "\n", Size(DerivedSubgroup(G)), "\n",
        Size(Stabilizer(G, points, OnTuples)), "\n", JoinStringsWithSeparator(orbits, " "), "\n");
end;;
Distances := function(G)
  local steps;
  if IsTrivial(G) then return [1]; fi;
  steps := Concatenation(GeneratorsOfGroup(G), List(GeneratorsOfGroup(G), Inverse));
  return GrowthFunctionOfGroup(Group(steps));
end;;
"""


def lines_from(command: list[str], text: str) -> list[str]:
    done = subprocess.run(
        command, input=text, capture_output=True, text=True, check=False, timeout=3600
    )
    if done.returncode != 0:
        sys.exit(f"{command[0]} failed: {done.stderr}")
    return done.stdout.splitlines()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rubik_cli")
    parser.add_argument("--count", type=int, default=400)
    arguments = parser.parse_args()
    calc = [arguments.rubik_cli, "calc"]

    names = "".join(f'{layer} := alg("{layer}")\n' for layer in SLICES)
    turns = lines_from(calc, names + "\n".join(TURNS + SLICES))
    prelude = GAP_PRELUDE + "".join(
        f"{turn} := {written(read_cycles(text), 1, ',')};;\n"
        for turn, text in zip(TURNS + SLICES, turns)
    )
    asked = [questions(seed) for seed in range(arguments.count)]
    ours = []
    for question, gap_question in asked:
        *facts, word = lines_from(calc, names + question)
        # GAP multiplies the word out.
        product = "*".join(reversed(word.replace("E", "()").split()))
        prelude += f'{gap_question}Print({product} = wanted, "\\n");\n'
        counts = []
        if int(facts[0]) <= MOST_COUNTED:
            lines = lines_from(calc, f"{names}{question}distances(G)")[7:]
            counts = [line.split()[1] for line in lines]
            prelude += 'Print(JoinStringsWithSeparator(Distances(G), " "));'
        prelude += 'Print("\\n");\n'
        ours += [*facts, "true", " ".join(counts)]
    theirs = lines_from(["gap", "-q", "-A"], prelude)

    differences = 0
    for seed, (question, _) in enumerate(asked):
        our_lines, their_lines = ours[8 * seed : 8 * seed + 8], theirs[8 * seed : 8 * seed + 8]
        if len(our_lines) != 8 or our_lines != their_lines:
            differences += 1
            print(f"seed {seed}: {question}  rubik-cli {our_lines}\n  GAP       {their_lines}")
    print(
        f"{len(asked)} groups of {len(set(ours[::8]))} different orders, "
        f"{sum(map(bool, ours[7::8]))} with distances; {differences} differ"
    )
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main())
