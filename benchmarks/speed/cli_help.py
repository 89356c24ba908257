"""How long `beiz --help` takes, from starting Python to its exit."""

from timing import command_seconds

RUNS = 15


if __name__ == "__main__":
    print(f"beiz --help: {command_seconds('--help', runs=RUNS):.2f} s, the median of {RUNS}")
