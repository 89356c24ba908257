"""From what a player types to a Coiffeur action."""

from itertools import product

from beiz.cli.terminal.console import NotUnderstood
from beiz.games.coiffeur.cards import RANKS, SUITS
from beiz.games.coiffeur.views import CoiffeurTurn, RowView
from beiz.games.errors import quoted
from beiz.i18n import _
from beiz.i18n.coiffeur.names import card_name, row_name
from beiz.i18n.coiffeur.spellings import ROW_SPELLINGS, folded

_PASSES = ("p", "pass", "schieben", "schiebe", "passer", "passe", "passo", "chibre")
_RANK_WORDS = {
    "10": "t ten banner",
    "U": "under unter j jack puur buur bube valet fante",
    "O": "ober q queen dame donna",
    "K": "king konig roi re",
    "A": "ace ass as asso",
}
_DIRECTIONS = {"top": "obenabe", "high": "obenabe", "bottom": "undenufe", "low": "undenufe"}


def help_text() -> str:
    """How to type a move."""
    return _(
        "Type the number beside a choice, or name it: a card as BA, s10 or ace of bells; a contract"
        " as roses, slalom undenufe or joker1 bells; p to pass. Enter alone makes a forced move."
    )


def numbered(view: CoiffeurTurn) -> list[str]:
    """The choices that a number picks: cards, or the pass and "declare ROW" for each open row."""
    return list(dict.fromkeys(" ".join(action.split()[:2]) for action in view["legal_actions"]))


def read_action(typed: str, view: CoiffeurTurn) -> str:
    """The action that `typed` means. The game itself says if it is illegal."""
    legal = view["legal_actions"]
    words = _telling_words(typed)
    if not words and len(legal) == 1:
        return legal[0]
    if typed in (*_PASSES, _("Pass").casefold()):
        return "pass"
    choices = {str(place): choice for place, choice in enumerate(numbered(view), 1)}
    if view["deal"]["contract"]:
        found = choices.get(typed) or _card_action(folded("".join(words)))
    else:
        as_typed = folded("".join(words))
        if words and words[0] in choices:
            words[0] = choices[words[0]].split()[-1]
        found = "pass" if words == ["pass"] else _declaration(folded("".join(words)), view)
        found = found or _declaration(as_typed, view)  # a row's name may start with a number
    if found is None:
        raise NotUnderstood("{value} was not understood. Type ? for help.", value=quoted(typed))
    return found


def _telling_words(text: str) -> list[str]:
    return [word for word in text.split() if word not in ("play", "declare", "of")]


def _row_spellings(row: RowView) -> set[str]:
    """The ways to type a row of this slate."""
    usual = _spellings(row["id"]) | (_spellings("joker") if "joker" in row["id"] else set())
    name = folded("".join(_telling_words(row.get("name", "").casefold())))
    return usual | {name} if name else usual


def _spellings(name: str) -> set[str]:
    """The ways to type a row, a suit or a direction."""
    known = {spelling for spelling, row in (ROW_SPELLINGS | _DIRECTIONS).items() if row == name}
    return known | {folded(name), folded(row_name(name))}


def _card_action(typed: str) -> str | None:
    for name, suit in SUITS.items():
        for rank in RANKS:
            ranks = [rank.lower(), *_RANK_WORDS.get(rank, "").split()]
            forms = {folded(card_name(suit + rank)), *(suit.lower() + each for each in ranks)}
            forms |= {word + each for word in _spellings(name) for each in ranks}
            forms |= {each + word for word in (*_spellings(name), suit.lower()) for each in ranks}
            if typed in forms:
                return f"play {suit}{rank}"
    return None


def _contract_spellings(contract: str) -> set[str]:
    spelled = {"".join(words) for words in product(*map(_spellings, contract.split("-")))}
    return spelled | _contract_spellings("misere-obenabe") if contract == "misere" else spelled


def _declaration(typed: str, view: CoiffeurTurn) -> str | None:
    """The declaration that `typed` names.

    That is a row, a contract, or a row followed by its contract or by its opening direction.
    """
    fitting: list[tuple[str, str]] = []
    own: list[tuple[str, str]] = []
    for row in view["rules"]["rows"]:
        names = _row_spellings(row)
        for contract in row["contracts"]:
            whole = _contract_spellings(contract)
            family, _dash, opening = contract.partition("-")
            in_own_row = opening and family == row["id"]
            ends = {"", *whole, *(_contract_spellings(opening) if in_own_row else ())}
            rests = {typed.removeprefix(name) for name in names if typed.startswith(name)}
            if typed in whole or rests & ends:
                fitting.append((row["id"], contract))
                if row["id"] == family:
                    own.append(fitting[-1])
    if not fitting:
        return None
    # Prefer the contract's own row, even when it is filled, so that no joker is spent by mistake.
    legal = [each for each in fitting if "declare {} {}".format(*each) in view["legal_actions"]]
    meant = own or legal or fitting[:1]
    if len(meant) > 1:
        examples = (
            f"{row} {contract.removeprefix(f'{row}-').replace('-', ' ')}"
            for row, contract in (
                meant if len(meant) < 5 else [m for m in meant if m[0] == meant[0][0]]
            )
        )
        raise NotUnderstood("Say which: {choices}.", choices=", ".join(examples))
    return "declare {} {}".format(*meant[0])
