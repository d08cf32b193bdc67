#!/usr/bin/env python3
"""Times solves in the real window under Xvfb, and compares them with when the keys were sent."""

import argparse
import ctypes
import json
import os
import random
import signal
import subprocess
import tempfile
import threading
import time
from pathlib import Path

SPACE, LETTER = 65, 38  # X11's codes for the keys
SOLVES = 20


class Display:
    """Sends input through XTest, as xdotool does, but with no program to start first."""

    def __init__(self, name: str) -> None:
        self.xlib = ctypes.CDLL("libX11.so.6")
        self.xtest = ctypes.CDLL("libXtst.so.6")
        self.xlib.XOpenDisplay.restype = ctypes.c_void_p
        self.handle = ctypes.c_void_p(self.xlib.XOpenDisplay(name.encode()))

    def key(self, code: int, *, down: bool) -> tuple[float, float]:
        """Returns two moments between which the server took it."""
        before = time.monotonic()
        self.xtest.XTestFakeKeyEvent(self.handle, code, int(down), ctypes.c_ulong(0))
        self.xlib.XSync(self.handle, 0)
        return before, time.monotonic()


def stall(program: subprocess.Popen[bytes], seconds: float, done: threading.Event) -> None:
    """Freezes the program again and again, as very slow frames would."""
    while seconds > 0 and not done.is_set():
        program.send_signal(signal.SIGSTOP)
        time.sleep(seconds)
        program.send_signal(signal.SIGCONT)
        time.sleep(0.05)


def click(label: str, trace: Path, variables: dict[str, str]) -> None:
    for _ in range(300):
        rows = [row.split() for row in trace.read_text().splitlines() if row.endswith(f" {label}")]
        if rows:
            left, top, width, height = map(float, rows[-1][3:7])
            place = [str(round(left + width / 2)), str(round(top + height / 2))]
            subprocess.run(
                ["xdotool", "mousemove", *place, "click", "1"], env=variables, check=True
            )
            return
        time.sleep(0.1)
    raise SystemExit(f"the window shows no {label}")


def time_solves(display: Display, lengths: random.Random) -> list[tuple[float, float]]:
    """The least and the most that each can have lasted, in milliseconds."""
    truths = []
    for _ in range(SOLVES):
        time.sleep(0.8)
        display.key(SPACE, down=True)
        time.sleep(0.4)
        start = display.key(SPACE, down=False)
        time.sleep(lengths.uniform(0.3, 1))
        end = display.key(LETTER, down=True)
        display.key(LETTER, down=False)
        truths.append((1000 * (end[0] - start[1]), 1000 * (end[1] - start[0])))
    return truths


def measure(rubik: Path, screen: str, display: Display, stall_seconds: float) -> None:
    with tempfile.TemporaryDirectory() as home, Path(home, "trace").open("w") as trace:
        variables = os.environ | {"DISPLAY": screen, "HOME": home}
        variables |= {f"XDG_{kind}_HOME": home for kind in ("CONFIG", "DATA", "CACHE")}
        command = [str(rubik), "--size", "1280x800", "--trace-interface"]
        program = subprocess.Popen(command, env=variables, cwd=home, stdout=trace)
        done = threading.Event()
        staller = threading.Thread(target=stall, args=(program, stall_seconds, done))
        try:
            for label in ("Practice", "Real cube", "New scramble"):
                click(label, Path(trace.name), variables)
            time.sleep(5)
            staller.start()
            truths = time_solves(display, random.Random(1))
            time.sleep(2)
        finally:
            done.set()
            program.terminate()
            program.wait()
        lines = Path(home, "rubik/results.jsonl").read_text().splitlines()
    times = [json.loads(line)["time_ms"] for line in lines]
    errors = [got - (least + most) / 2 for got, (least, most) in zip(times, truths, strict=True)]
    doubt = max(most - least for least, most in truths) / 2
    print(
        f"stalls of {1000 * stall_seconds:3.0f} ms: {len(errors)} times, off by "
        f"{min(errors):+.1f} to {max(errors):+.1f} ms (the keys are known to {doubt:.1f} ms)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rubik", type=Path, help="the program")
    rubik = parser.parse_args().rubik.resolve()
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            screen = f":{server.stdout.readline().strip()}"
            display = Display(screen)
            for seconds in (0, 0.5):
                measure(rubik, screen, display, seconds)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
