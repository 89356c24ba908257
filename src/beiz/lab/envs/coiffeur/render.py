"""A Coiffeur view as text. It leaves out nothing that the seat knows of the deal."""

from beiz.games.interfaces import Json, View


def render(view: View) -> str:
    """The slate, then the running deal, or between deals the one just finished."""
    standing = view["standing"]
    lines = [
        f"{row:<10}" + "".join(f"{'.' if cell is None else cell:>5}" for cell in cells)
        for row, cells in [*standing["cells"].items(), ("total", standing["totals"])]
    ]
    if deal := view["deal"] or view["previous"]:
        lines += _deal_lines(deal)
    return "\n".join(lines)


def _deal_lines(deal: Json) -> list[str]:
    lines = [f"deal {deal['number'] + 1}, dealt by seat {deal['dealer']}"]
    lines += [f"seat {seat} passes" for seat in deal["passed"]]
    if deal["contract"]:
        lines.append(f"seat {deal['declarer']} declares {deal['contract']} in {deal['row']}")
    for trick in filter(None, [*deal["tricks"], deal["trick"]]):
        taken = f" -> seat {trick['winner']}, {trick['points']}" if "winner" in trick else ""
        lines.append(" ".join([f"seat {trick['leader']} leads:", *trick["cards"]]) + taken)
    return lines
