"""How long `beiz --help` takes, from starting Python to its exit."""

import subprocess
import sys
import time
from statistics import median

RUNS = 15


def run() -> float:
    began = time.monotonic()
    subprocess.run([sys.executable, "-m", "beiz", "--help"], check=True, capture_output=True)
    return time.monotonic() - began


if __name__ == "__main__":
    print(f"beiz --help: {median(run() for _ in range(RUNS)):.2f} s, the median of {RUNS}")
