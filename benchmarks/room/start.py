"""From running `beiz serve` to its first answer, and its memory by then."""

import http.client
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import psutil
import rig

RUNS = 5


def is_ready(port: int) -> bool:
    try:
        with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
            connection.request("GET", "/healthz")
            return connection.getresponse().status == 200
    except ConnectionError:
        return False


def start(folder: Path) -> tuple[float, float, float]:
    """Seconds, CPU seconds, and megabytes with any child process's."""
    server = rig.Server(folder)
    command = [sys.executable, "-m", "beiz", "serve", "--port", str(server.port), "--db", server.db]
    began = time.monotonic()
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while not is_ready(server.port):
            if process.poll() is not None:
                raise RuntimeError("the server did not start")
            time.sleep(0.01)
        seconds, cpu = time.monotonic() - began, sum(process.cpu_times()[:2])
        memory = sum(each.memory_info().rss for each in [process, *process.children()])
        process.terminate()
    return seconds, cpu, memory / 1e6


def main() -> None:
    runs: dict[str, list[tuple[float, float, float]]] = {"new database": [], "existing one": []}
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as folder:
            for figures in runs.values():
                figures.append(start(Path(folder)))
    for title, figures in runs.items():
        seconds, cpu, memory = map(statistics.median, zip(*figures, strict=True))
        print(f"{title}: ready in {seconds:.2f} s ({cpu:.2f} s of CPU), {memory:.0f} MB")
    print(f"medians of {RUNS}; {rig.machine_load()}")


if __name__ == "__main__":
    main()
