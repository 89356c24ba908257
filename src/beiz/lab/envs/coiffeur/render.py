"""A Coiffeur view as text. It leaves out nothing that the seat knows of the deal."""

from collections.abc import Sequence

from beiz.games.coiffeur.views import CoiffeurView, DealView, OpenTrickView


def render(view: CoiffeurView) -> str:
    """The slate, then the running deal, or between deals the one just finished."""
    standing = view["standing"]
    rows: list[tuple[str, Sequence[int | None]]] = [*standing["cells"].items()]
    rows.append(("total", standing["totals"]))
    lines = [
        f"{row:<10}" + "".join(f"{'.' if cell is None else cell:>5}" for cell in cells)
        for row, cells in rows
    ]
    if deal := view["deal"] or view["previous"]:
        lines += _deal_lines(deal)
    return "\n".join(lines)


def _deal_lines(deal: DealView) -> list[str]:
    lines = [f"deal {deal['number'] + 1}, dealt by seat {deal['dealer']}"]
    lines += [f"seat {seat} passes" for seat in deal["passed"]]
    if deal["contract"]:
        lines.append(f"seat {deal['declarer']} declares {deal['contract']} in {deal['row']}")
    for trick in deal["tricks"]:
        lines.append(f"{_trick_line(trick)} -> seat {trick['winner']}, {trick['points']}")
    if deal["trick"]:
        lines.append(_trick_line(deal["trick"]))
    return lines


def _trick_line(trick: OpenTrickView) -> str:
    return " ".join([f"seat {trick['leader']} leads:", *trick["cards"]])
