"""The bots of the last release as arena entrants, to measure today's bots against.

    from released import released_bot
    arena.run("ribs", ["expert"] + 3 * [released_bot("ribs", "expert")], games=400, deals=1)

The release is unpacked from the repository's history, and plays in a process of its own.
"""

import json
import sys
import tarfile
from io import BytesIO
from pathlib import Path
from subprocess import check_output
from tempfile import TemporaryDirectory

RELEASE = "99de4aa"
REPOSITORY = Path(__file__).resolve().parents[2]
UNPACKED = REPOSITORY / "benchmarks" / ".checkpoints" / f"release-{RELEASE}"


def released_source() -> Path:
    """The folder that holds the release's `beiz` package. The first call unpacks it."""
    if not UNPACKED.exists():
        archive = check_output(["git", "archive", RELEASE, "src"], cwd=REPOSITORY)
        UNPACKED.parent.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=UNPACKED.parent) as draft:
            with tarfile.open(fileobj=BytesIO(archive)) as files:
                files.extractall(draft, filter="data")
            Path(draft, "src").rename(UNPACKED)
    return UNPACKED


def released_bot(game: str, level: str) -> str:
    """The arena's name for the released bot of this level."""
    released_source()
    return f'cmd:"{sys.executable}" "{Path(__file__).resolve()}" {game} {level}'


def answer_views(game: str, level: str) -> None:
    """Answer the arena's views on standard input, with the release in place of today's package."""
    sys.path.insert(0, str(released_source()))
    from beiz import bots

    if not Path(bots.__file__).is_relative_to(UNPACKED):
        sys.exit(f"Today's package was imported instead of the release: {bots.__file__}")
    # The arena's views are sound, so the level plays without `Bot`'s slow check of them.
    module = bots.level_module(game, level)
    for line in sys.stdin:
        asked = json.loads(line)
        print(module.choose(asked["view"], asked["seed"]), flush=True)


if __name__ == "__main__":
    answer_views(*sys.argv[1:])
