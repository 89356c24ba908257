"""How long `beiz score` takes for a full slate for three, from starting Python to its exit."""

import tempfile
from pathlib import Path

from timing import command_seconds

import beiz
from beiz.sheets.writing import MEDIA_TYPES, write_sheet

RUNS = 9


def full_sheet(file_type: str) -> bytes:
    game, bot = beiz.new_game("coiffeur", seed=1), beiz.bot("random", seed=1)
    while not game.is_over:
        game.play(bot.choose(game.view(game.to_act)))
    view = game.view(None)
    names = ["Vreni", "Sepp", "Ruedi"]
    return write_sheet("coiffeur", 3, view["rules"], view["standing"], names, file_type)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for file_type in MEDIA_TYPES:
            (sheet := Path(folder) / f"slate.{file_type}").write_bytes(full_sheet(file_type))
            seconds = command_seconds("score", sheet, runs=RUNS)
            print(f"beiz score, {file_type}: {seconds:.2f} s, the median of {RUNS} (target: 1 s)")
