"""`beiz arena`: compare bots on duplicate deals."""

import json
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path
from typing import Annotated, Any

import typer

from beiz.cli.terminal import INTERRUPTED, printable
from beiz.cli.terminal.shell import shell_word
from beiz.games.assignments import read_assignments
from beiz.games.records import MAX_RECORD_BYTES, parse_json
from beiz.i18n import _

SPRT_GAMES = 100_000  # the most that a sequential test plays, unless --games is given


def _option(metavar: str, explanation: str) -> Any:
    return typer.Option(metavar=metavar, help=explanation)


def _replay(file: Path | None) -> None:
    if file is None:
        return
    from beiz.lab.arena import BotFailed, failures

    try:
        action = failures.replay(file)
    except BotFailed as failure:
        if failure.__cause__:  # a program has shown its own
            typer.echo(failure.trace, err=True, nl=False)
        raise
    typer.echo(printable(_("The bot does not fail now. It chooses: {action}", action=action)))
    raise typer.Exit


def command(
    context: typer.Context,
    game: Annotated[str, typer.Argument(metavar="GAME", help="coiffeur or ribs.")],
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT",
            help="One a side: random, book, club, expert, module:factory, file.py:factory or"
            " cmd:COMMAND. A team of two different bots is written book+club.",
        ),
    ],
    games: Annotated[int, _option("N", "Rounded up, so that each bot sits everywhere.")] = 100,
    seed: Annotated[int, _option("S", "Fixes every figure but the thinking times.")] = 0,
    rule: Annotated[
        list[str] | None, _option("NAME=VALUE", "A rule option, as preset=teams-10. Repeatable.")
    ] = None,
    deals: Annotated[int | None, _option("N", "Stop each game after N deals.")] = None,
    start: Annotated[Path | None, _option("FILE", "Begin at this standing (JSON).")] = None,
    declarer: Annotated[str | None, _option("BOT", "Declares or bids for every seat.")] = None,
    workers: Annotated[int | None, _option("N", "Processes. Default: one a core.")] = None,
    scheduler: Annotated[str | None, _option("ADDRESS", "Play on this Dask cluster.")] = None,
    checkpoint: Annotated[Path | None, _option("FILE", "Save to it, and resume from it.")] = None,
    records: Annotated[Path | None, _option("FILE", "Write the games as JSON lines.")] = None,
    plot: Annotated[Path | None, _option("FILE", "Draw the result: .png, .svg or .pdf.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    timing: Annotated[bool, typer.Option("--timing", help="Add the CPU time a move.")] = False,
    players: Annotated[int | None, _option("N", "The number of seats.")] = None,
    round_robin: Annotated[
        bool, typer.Option("--round-robin", help="Rate any number of bots, each against each.")
    ] = False,
    sprt: Annotated[
        tuple[float, float] | None,
        _option("LOW HIGH", "Stop once it is clear by which of these Elo the first bot leads."),
    ] = None,
    sprt_error: Annotated[float, _option("P", "How often that test may be wrong.")] = 0.05,
    replace_illegal: Annotated[
        bool,
        typer.Option("--replace-illegal", help="Count an illegal move, and play a legal one."),
    ] = False,
    move_seconds: Annotated[
        float | None, _option("S", "End the match when a move takes longer.")
    ] = None,
    replay: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Run a bot again in the position where it failed.",
            callback=_replay,
            is_eager=True,
        ),
    ] = None,
) -> None:
    """Compare bots on duplicate deals: the same cards, with the seats rotated."""
    from beiz.lab import arena
    from beiz.lab.arena import plot as plotting

    if sprt and getattr(context.get_parameter_source("games"), "name", "") == "DEFAULT":
        games = SPRT_GAMES
    if plot:
        plotting.check(plot)
    sys.path.append(str(Path.cwd()))  # where a researcher's own module most likely is
    # What a bot prints must not spoil the JSON.
    with _resumable(checkpoint) as saved, _progress_bar() as progress, redirect_stdout(sys.stderr):
        match = arena.run(
            game,
            bots,
            games=games,
            seed=seed,
            rules=read_assignments(rule or []),
            deals=deals,
            start=_read_start(start) if start else None,
            declarer=declarer,
            workers=workers,
            scheduler=scheduler,
            checkpoint=saved,
            records=records,
            progress=progress,
            players=players,
            round_robin=round_robin,
            sprt=sprt,
            sprt_error=sprt_error,
            replace_illegal=replace_illegal,
            move_seconds=move_seconds,
            failures=Path(),
        )
    if not timing:
        del match["thinking"]
    typer.echo(json.dumps(match) if as_json else arena.report.text(match))
    if plot:
        plotting.draw(match, plot)


def _read_start(file: Path) -> Any:
    with file.open("rb") as opened:
        return parse_json(opened.read(MAX_RECORD_BYTES + 1))


@contextmanager
def _resumable(named: Path | None) -> Iterator[Path]:
    """Yield the checkpoint's path. A temporary one is kept if the match is cut short."""
    checkpoint = named or Path(tempfile.mkdtemp(prefix="beiz-arena-")) / "checkpoint.jsonl"
    advice = _(
        "Stopped. To go on, run it again with --checkpoint {file}", file=shell_word(str(checkpoint))
    )
    keep = named is not None
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield checkpoint
    except KeyboardInterrupt:
        keep = True
        typer.echo(advice, err=True)
        raise typer.Exit(INTERRUPTED) from None
    except Exception:
        if not keep and _has_games(checkpoint):
            keep = True
            typer.echo(advice, err=True)
        raise
    finally:
        if not keep:
            checkpoint.unlink(missing_ok=True)
            checkpoint.parent.rmdir()


def _has_games(checkpoint: Path) -> bool:
    with suppress(OSError), checkpoint.open("rb") as lines:
        return bool(lines.readline() and lines.readline())
    return False


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from time import monotonic

    from rich import progress
    from rich.console import Console

    # No refresh thread: workers may be forked, and a fork must not inherit a held lock.
    bar = progress.Progress(
        progress.MofNCompleteColumn(),
        progress.BarColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        auto_refresh=False,
        transient=True,
        speed_estimate_period=3600,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    drawn = 0.0

    def show(played: int, wanted: int) -> None:
        nonlocal drawn
        if not bar.task_ids:
            bar.add_task("", total=wanted, completed=played)
        elif monotonic() > drawn + 0.1:
            bar.update(bar.task_ids[0], completed=played, refresh=True)
            drawn = monotonic()

    with bar:
        yield show
