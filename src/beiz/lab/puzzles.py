"""Makes the shipped puzzles from self-play, and measures how many of a fresh sample hold.

With --renew it starts from the shipped sets, and replaces only what the present expert rejects.
It notes its progress as it goes. If it is stopped, the same command carries on.
"""

import argparse
import json
import shutil
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import product
from pathlib import Path

import beiz
from beiz.coach.interfaces import THEMES
from beiz.coach.judging import SAMPLES
from beiz.coach.puzzles import making, shipped
from beiz.coach.puzzles.making import Ranking
from beiz.coach.puzzles.model import DIFFICULTIES, Puzzle
from beiz.games.interfaces import View

SET_SIZE, FRESH_SIZE = 200, 18
PLAIN = 1.5  # mistakes: a loss of this size is easier to see than a smaller one
LONG_CHECK = 20 * SAMPLES  # searches: twenty times a review's budget

Kind = tuple[str, str | None]  # a theme and a difficulty


@dataclass
class Progress:
    """What the games so far have given. `checked` counts the positions that had an answer.

    A renewal has looked at `rejudged` shipped puzzles, and `kept` so many of them.
    """

    rejudged: int = 0
    kept: int = 0
    games: int = 0
    checked: int = 0
    held: int = 0
    seconds: float = 0.0
    puzzles: list[Puzzle] = field(default_factory=list)

    def save(self, file: Path) -> None:
        """Replaces the file in one step, so that a stop loses at most one game."""
        data = vars(self) | {"puzzles": [puzzle.to_json() for puzzle in self.puzzles]}
        draft = file.with_suffix(".tmp")
        draft.write_text(json.dumps(data), encoding="utf-8")
        draft.replace(file)

    @classmethod
    def read(cls, file: Path) -> "Progress":
        """What the file holds, or a fresh start."""
        if not file.exists():
            return cls()
        data = json.loads(file.read_text(encoding="utf-8"))
        return cls(**data | {"puzzles": list(map(Puzzle.from_json, data["puzzles"]))})


def decisions(name: str, seed: str) -> Iterator[View]:
    """The views with a choice, in a game of `club` against itself."""
    game = beiz.new_game(name, seed=seed, **THEMES.load(name).PUZZLE_TABLE)
    bot = beiz.bot("club", seed=seed)
    while not game.is_over:
        view = game.view(game.to_act)
        if len(view["legal_actions"]) > 1:
            yield view | {"previous": None}
        game.play(bot.choose(view))


def difficulty(ranking: Ranking) -> str | None:
    """By what `book` plays. None where a guess would do, or no move is a mistake."""
    if not ranking.losing(1) or 2 * len(ranking.wrong()) < len(ranking.moves):
        return None
    usual = beiz.bot("book", seed=0).choose(ranking.view)
    if usual not in ranking.wrong():
        return "easy"
    return "medium" if usual in ranking.losing(PLAIN) else "hard"


def kinds(name: str) -> list[Kind]:
    """In the order of a set."""
    return list(product(THEMES.load(name).THEMES, DIFFICULTIES))


def quotas(name: str, size: int) -> Counter[Kind]:
    """Equal shares. What is left over goes to the easy ones first."""
    order = [(theme, level) for level in DIFFICULTIES for theme in THEMES.load(name).THEMES]
    return Counter(order[number % len(order)] for number in range(size))


def search_game(name: str, seed: str, wanted: Counter[Kind], progress: Progress) -> list[Puzzle]:
    """The wanted puzzles of one game: at most one for each deal and theme."""
    found: dict[tuple[int, str], Puzzle] = {}
    for view in decisions(name, seed):
        theme = THEMES.load(name).theme_of(view)
        place = view["deal"]["number"], theme
        if place in found or not any(wanted[theme, level] for level in DIFFICULTIES):
            continue
        # Ever longer looks, since most positions are of no use.
        looks = (Ranking(view, "glance", searches) for searches in (1, 3))
        if not all(wanted[theme, difficulty(look)] for look in looks):
            continue
        answer = making.answer_for(view)
        if not wanted[theme, level := difficulty(answer)]:
            continue
        progress.checked += 1
        puzzle = making.puzzle_from(answer)
        if puzzle and all(puzzle.id != each.id for each in progress.puzzles):
            found[place] = replace(puzzle, difficulty=level)
            wanted[theme, level] -= 1
            if not wanted.total():
                break
    return list(found.values())


def holds_long(puzzle: Puzzle) -> bool:
    """Whether the answer holds under three seeds that had no part in choosing the puzzle."""
    return making.holds(puzzle.view(), puzzle.wrong, "measure", LONG_CHECK)


def renewed(puzzle: Puzzle) -> Puzzle | None:
    """The puzzle with the present expert's figures, unless it no longer holds.

    An answer that the expert bears out needs no new check. One that has changed gets it.
    """
    answer = making.answer_for(puzzle.view())
    if answer.losing(1) and answer.bears_out(puzzle.wrong):
        return replace(puzzle, choices=making.choices_of(answer, puzzle.wrong))
    changed = making.puzzle_from(answer) if difficulty(answer) == puzzle.difficulty else None
    return changed and replace(puzzle, choices=changed.choices)


def missing(name: str, size: int, progress: Progress) -> Counter[Kind]:
    """How many puzzles of each kind a set of this size still lacks."""
    return quotas(name, size) - Counter((each.theme, each.difficulty) for each in progress.puzzles)


def rejudge(name: str, size: int, file: Path) -> None:
    """Starts a set with the shipped puzzles that still hold. They keep their ids."""
    progress = Progress.read(file)
    for puzzle in list(shipped.puzzles(name).values())[progress.rejudged :]:
        started = time.process_time()
        is_wanted = missing(name, size, progress)[puzzle.theme, puzzle.difficulty]
        if is_wanted and (kept := renewed(puzzle)):
            progress.puzzles.append(kept)
            progress.kept += 1
        progress.rejudged += 1
        progress.seconds += time.process_time() - started
        progress.save(file)
    print(f"{name}: {progress.kept} shipped puzzles are kept, {progress.seconds:.0f} s")


def collect(name: str, purpose: str, size: int, work: Path) -> Progress:
    """Plays games until there are `size` puzzles. Those of the "fresh" sample are measured."""
    file = work / f"{name}-{purpose}.json"
    if purpose == "renewal":
        rejudge(name, size, file)
    progress = Progress.read(file)
    while wanted := missing(name, size, progress):
        started = time.process_time()
        found = search_game(name, f"{purpose} {progress.games}", wanted, progress)
        progress.puzzles += found
        progress.held += sum(map(holds_long, found)) if purpose == "fresh" else 0
        progress.games += 1
        progress.seconds += time.process_time() - started
        progress.save(file)
        print(f"{name}, {purpose}: {len(progress.puzzles)} of {size}, {progress.seconds:.0f} s")
    return progress


def write_set(name: str, puzzles: list[Puzzle], folder: Path) -> None:
    """One puzzle on each line, by theme and difficulty."""
    ordered = sorted(puzzles, key=lambda each: kinds(name).index((each.theme, each.difficulty)))
    lines = [json.dumps(puzzle.to_json(), separators=(",", ":")) + "\n" for puzzle in ordered]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.jsonl").write_text("".join(lines), encoding="utf-8", newline="\n")


def main(arguments: list[str] | None = None) -> None:
    """Runs the command."""
    parser = argparse.ArgumentParser(prog="python -m beiz.lab.puzzles", description=__doc__)
    parser.add_argument("--game", choices=THEMES.games, help="only this one")
    parser.add_argument("--renew", action="store_true", help="keep the puzzles that still hold")
    parser.add_argument("--size", type=int, default=SET_SIZE, help="of each set")
    parser.add_argument("--fresh", type=int, default=FRESH_SIZE, help="the size of the sample")
    parser.add_argument("--out", type=Path, default=shipped.FOLDER, help="default: the package's")
    given = parser.parse_args(arguments)
    names = [given.game] if given.game else THEMES.games
    work = given.out / "unfinished"
    work.mkdir(parents=True, exist_ok=True)
    purpose = "renewal" if given.renew else "set"
    sets = {name: collect(name, purpose, given.size, work) for name in names}
    for name, made in sets.items():
        write_set(name, made.puzzles, given.out)
    samples = {name: collect(name, "fresh", given.fresh, work) for name in names}
    for name, fresh in samples.items():
        made = sets[name]
        passed = len(made.puzzles) - made.kept
        print(
            f"{name}: {passed} of {made.checked} new answers passed the check. "
            f"{fresh.held} of {len(fresh.puzzles)} fresh puzzles hold. "
            f"{made.seconds + fresh.seconds:.0f} s of CPU."
        )
    shutil.rmtree(work)  # or a run after retraining would carry on from the old bots' puzzles


if __name__ == "__main__":
    main()
