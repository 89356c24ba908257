"""What a Coiffeur hint adds: reasons that compare, typical lines, and who probably holds what."""

from dataclasses import asdict

from beiz.coach.coiffeur.comparison import Comparison
from beiz.coach.coiffeur.forecast import Told, forecasts
from beiz.coach.coiffeur.holdings import holdings
from beiz.coach.hints import rival_in
from beiz.games.coiffeur.views import CoiffeurTurn
from beiz.games.interfaces import Json


def with_details(view: CoiffeurTurn, hint: Json, seed: int) -> Json:
    """Each choice's counted reason becomes its `fact`. All else comes from one set of worlds."""
    choices = hint["choices"]
    best, found = choices[0], forecasts(view, [each["action"] for each in choices], seed)
    comparison = Comparison(view, best["action"], found)

    def compared(choice: Json) -> Told | None:
        if choice is not best:
            return comparison.for_other(choice["action"], is_close=choice["close"])
        rival = rival_in(choices)
        worse = [each["action"] for each in choices if not each["close"] and each is not rival]
        return (
            comparison.for_best(rival["action"], *worse, is_close=rival["close"]) if rival else None
        )

    def detailed(choice: Json) -> Json:
        told, forecast = compared(choice), found.get(choice["action"])
        return choice | {
            "reason": asdict(told.reason) if told else choice["reason"],
            "fact": choice["reason"],
            "line": forecast
            and forecast.typical_line(choice["points"], told.happens if told else None),
        }

    return hint | {
        "seat": view["seat"],
        "choices": list(map(detailed, choices)),
        "holdings": holdings(view, found[best["action"]]) if view["deal"]["contract"] else [],
    }
