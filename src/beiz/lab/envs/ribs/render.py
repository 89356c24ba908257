"""A Ribs view as text. It leaves out nothing that the seat knows of the deal."""

from beiz.games.ribs.views import RibsView, TrickView


def render(view: RibsView) -> str:
    """The standing, then the running deal, or between deals the one just finished."""
    lines = [f"{'chips' if view['rules']['chips'] else 'games'}: {view['standing']['totals']}"]
    if deal := view["deal"] or view["previous"]:
        lines.append(f"deal {deal['number'] + 1}, dealt by seat {deal['dealer']}")
        for number, trick in enumerate(filter(None, [*deal["tricks"], deal["trick"]]), 1):
            lines += _trick_lines(number, trick)
        lines.append(f"scores: {deal['scores']}")
    return "\n".join(lines)


def _trick_lines(number: int, trick: TrickView) -> list[str]:
    calls = ", ".join(f"{seat}: {bid or 'pass'}" for seat, bid in trick["calls"])
    lines = [f"trick {number}, bids by seat: {calls}".rstrip()]
    players = len(trick["pairs"])
    for turn in range(players - trick["pairs"].count(None)):
        assert trick["bidder"] is not None
        seat = (trick["bidder"] + turn) % players
        verb = "ribs" if turn == 0 else "folds" if seat in trick["folded"] else "plays"
        lines.append(f"  seat {seat} {verb} {trick['pairs'][seat]}")
    if "outcome" in trick:
        lines.append(f"  {trick['outcome']}")
    return lines
