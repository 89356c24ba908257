"""A review in the terminal: each deal as soon as it is judged, then luck and skill."""

from collections.abc import Sequence

from rich.console import Console
from rich.padding import Padding
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from beiz.cli.terminal.console import new_console, side_names
from beiz.cli.terminal.deciding_trick import deciding_trick_text
from beiz.cli.terminal.hint import cost_text, reason_text, whose_text
from beiz.cli.terminal.interfaces import REVIEW_DETAILS
from beiz.cli.terminal.transcript import seat_names
from beiz.coach.deals import Finished, finished_deals
from beiz.coach.deciding_trick import deciding_trick
from beiz.coach.interfaces import PRESENTATION
from beiz.coach.luck_or_skill import club_result
from beiz.coach.review import choices, decisions, summary
from beiz.games.base import AnyGame
from beiz.games.interfaces import Json
from beiz.i18n import _

COSTLIEST_SHOWN = 5


def review_game(
    game: AnyGame, source: object, seats: Sequence[int], printer: "ReviewPrinter | None"
) -> Json:
    """The whole review, with a progress bar on a terminal."""
    deals = [Finished.read(record) for record in finished_deals(game, source)]
    review: Json = {"decisions": [], "deals": [], "unit": _unit(game)}
    # Piped output must not hold the bar. On a terminal, one console prints lines above the bar.
    console = printer.console if printer and printer.console.is_terminal else Console(stderr=True)
    with Progress(
        console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal
    ) as bar:
        for index, deal in enumerate(bar.track(deals, description=_("Judging the decisions"))):
            judged = [{"deal": index} | each for each in decisions(deal, seats)]
            review["decisions"] += judged
            review["deals"].append(summary(deal) | {"deciding_trick": deciding_trick(deal)})
            if game.name in REVIEW_DETAILS.games:
                for each in _worth_details(deal, review["deals"][-1]["deciding_trick"], judged):
                    each["hint"] = choices(deal, each["move"])
            if printer:
                printer.deal(review["deals"][-1], judged)
        replaying = bar.track(deals, description=_("Club plays the same cards"))
        for deal_summary, deal in zip(review["deals"], replaying, strict=True):
            deal_summary["club"] = club_result(deal)
    return review


def _worth_details(deal: Finished, decided: Json, judged: list[Json]) -> list[Json]:
    """The mistakes, and each seat's last decision in the deciding trick."""
    tricks = [len(game.view(None)["deal"]["tricks"]) for game in deal.before_each_move()]
    last = {each["seat"]: each for each in judged if tricks[each["move"]] == decided["trick"]}
    return [each for each in judged if each["mistake"] or each is last.get(each["seat"])]


def _unit(game: AnyGame) -> str:
    return PRESENTATION.load(game.name).unit(game.view(None))


class ReviewPrinter:
    """Prints a review of `seats`."""

    def __init__(self, game: AnyGame, seats: Sequence[int], record: Json) -> None:
        self.console = new_console()
        self._game, self._unit = game.name, _unit(game)
        self._names = seat_names(game, record)
        self._sides = side_names(game, self._names)
        self._shown = sorted({game.side_of(seat) for seat in seats})

    def deal(self, deal_summary: Json, judged: list[Json]) -> None:
        """One deal's heading, its mistakes, and the trick that decided it."""
        mistakes = [each for each in judged if each["mistake"]]
        title = " · ".join(
            [_("Deal {number}", number=deal_summary["number"] + 1), *deal_summary["contract"]]
        )
        counts = _("Decisions: {count}. Mistakes: {n}.", count=len(judged), n=len(mistakes))
        self.console.print(Text.assemble((title, "bold"), "  ", (counts, "dim")))
        for each in mistakes:
            self.console.print(Padding(self._headline(each), (0, 2), expand=False))
            later = Text(_hindsight(each["hindsight"], each["played"]), "dim")
            for line in filter(None, [Text(_expected(each)), *map(Text, _reasons(each)), later]):
                self.console.print(Padding(line, (0, 4), expand=False))
            self._details(each)
        self._indented(deciding_trick_text(deal_summary["deciding_trick"], self._names), 2)
        for each in judged:
            if "hint" in each and not each["mistake"]:
                move = {"move": each["move"] + 1, "played": each["played"]}
                self._indented(
                    _("Move {move}, {name}: {played}.", name=self._names[each["seat"]], **move), 2
                )
                self._details(each)

    def _details(self, decision: Json) -> None:
        if "hint" in decision:
            details = REVIEW_DETAILS.load(self._game).review_details
            for line in details(decision["hint"], decision["played"], decision["best"]):
                self._indented(line, 4)

    def _indented(self, line: str, columns: int) -> None:
        self.console.print(Padding(Text(line), (0, columns), expand=False))

    def ending(self, review: Json) -> None:
        """The costliest decisions, and each result beside `club`'s."""
        deals = review["deals"]
        if not deals:
            self.console.print(_("No deal of this game is finished yet."))
            return
        mistakes = [each for each in review["decisions"] if each["mistake"]]
        heading = _("The costliest decisions") if mistakes else _("No clear mistake.")
        self.console.print(Text(f"\n{heading}", "bold"))
        for each in sorted(mistakes, key=lambda each: -each["cost"])[:COSTLIEST_SHOWN]:
            where = _("Deal {number}", number=deals[each["deal"]]["number"] + 1)
            line = Text.assemble(f"{where} · ", self._headline(each))
            self.console.print(Padding(line, (0, 2), expand=False))
        for side in self._shown:
            self.console.print(Text(f"\n{self._sides[side]}", "bold"))
            self.console.print(_comparison_with_club(deals, side))
            if deals[0]["before"]:
                self.console.print(_luck_and_skill(deals, side))

    def _headline(self, decision: Json) -> Text:
        text = _(
            "Move {move}, {name}: {played} instead of {best}.",
            move=decision["move"] + 1,
            name=self._names[decision["seat"]],
            played=decision["played"],
            best=decision["best"],
        )
        return Text(f"{text} {cost_text(self._unit, decision['cost'])}", "red")


def _expected(decision: Json) -> str:
    if None in (decision["points"], decision["best_points"]):
        return ""
    made, most = (f"{decision[name]:.1f}" for name in ("points", "best_points"))
    expected = _("Points to expect: {points} instead of {most}.", points=made, most=most)
    return f"{expected} {whose_text(decision['whose'])}".strip()


def _reasons(decision: Json) -> list[str]:
    """The best move's, and before it that of the move played, if it is another."""
    named = {reason_text(decision["reason"]): decision["played"]}
    named[reason_text(decision["best_reason"])] = decision["best"]
    return [_("{name}: {what}", name=move, what=reason) for reason, move in named.items()]


def _hindsight(seen: Json | None, played: str) -> str:
    if seen is None:
        return ""
    if seen["best"] == played:
        return _("With open cards, no other move did clearly better.")
    most = round(seen["best_points"])
    return _("With open cards, {move} made most: {most}.", move=seen["best"], most=most)


def _comparison_with_club(deals: list[Json], side: int) -> Table:
    table = Table(box=None, header_style="dim")
    for heading in (_("Deal"), _("Points"), _("Club"), _("Chance to win")):
        table.add_column(Text(heading), justify="right")
    notes = dict.fromkeys(filter(None, (whose_text(each["whose"][side]) for each in deals)))
    signs = {note: "*" * number for number, note in enumerate(notes, 1)}
    table.caption = "\n".join(f"{sign} {note}" for note, sign in signs.items()) or None
    for deal_summary in deals:
        sign = signs.get(whose_text(deal_summary["whose"][side]), "")
        figures = (
            deal_summary["number"] + 1,
            f"{sign}{deal_summary['points'][side]}",
            round(deal_summary["club"]["points"][side]),
        )
        table.add_row(
            *map(str, figures),
            f"{deal_summary['after'][side]:.0%}" if deal_summary["after"] else "",
        )
    return table


def _luck_and_skill(deals: list[Json], side: int) -> str:
    cards = sum(
        deal_summary["club"]["after"][side] - deal_summary["before"][side] for deal_summary in deals
    )
    play = sum(
        deal_summary["after"][side] - deal_summary["club"]["after"][side] for deal_summary in deals
    )
    return _(
        "The cards moved the chance to win by {cards}, and everybody's play by {play}.",
        cards=f"{cards:+.0%}",
        play=f"{play:+.0%}",
    )
