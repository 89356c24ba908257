"""A jass-kit agent as a bot. The agent plays the cards, and `book` declares for it."""

from typing import Any

from beiz.bots import bot
from beiz.games.checks import whole_number
from beiz.games.coiffeur.jasskit import CARDS, CONTRACTS
from beiz.games.errors import BadOption, quoted
from beiz.games.interfaces import View


class JassKitBot:
    """It has `choose(view)`, and can be called as that function too."""

    def __init__(self, agent: Any) -> None:
        if isinstance(agent, type) or not callable(getattr(agent, "action_play_card", None)):
            raise BadOption(
                "jass_kit_bot needs an agent, such as MyAgent(), not {value}.", value=quoted(agent)
            )
        from jass.agents.agent_cheating import AgentCheating

        if isinstance(agent, AgentCheating):
            raise BadOption("A cheating agent needs the hidden cards, which no bot gets.")
        self._agent = agent
        self._declarer = bot("book", seed=0)

    def choose(self, view: View) -> str:
        """The agent's card. jass-kit allows some undertrumps that the rules refuse."""
        from jass.game.const import card_strings

        if view["game"] != "coiffeur" or not view["rules"]["teams"]:
            raise BadOption("A jass-kit agent plays only Coiffeur in teams.")
        if view["deal"]["contract"] is None:
            return self._declarer.choose(view)
        card = self._agent.action_play_card(observation(view))
        return f"play {CARDS[card_strings[whole_number('card', card, 0, len(CARDS) - 1)]]}"

    __call__ = choose


def observation(view: View) -> Any:
    """The view as a Schieber deal that its forehand declared, with the running trick's trump."""
    from jass.game.const import card_ids
    from jass.game.game_observation import GameObservation

    ids = {ours: card_ids[theirs] for theirs, ours in CARDS.items()}
    deal, seen = view["deal"], GameObservation()
    finished, running = deal["tricks"], deal["trick"]
    for number, trick in enumerate([*finished, running]):
        seen.tricks[number, : len(trick["cards"])] = [ids[card] for card in trick["cards"]]
        seen.trick_first_player[number] = _their_seat(trick["leader"])
    for number, trick in enumerate(finished):
        seen.trick_winner[number] = _their_seat(trick["winner"])
        seen.trick_points[number] = trick["points"]
        seen.points[trick["winner"] % 2] += trick["points"]
    seen.hand[[ids[card] for card in view["hand"]]] = 1
    seen.player = seen.player_view = _their_seat(view["seat"])
    seen.trump = CONTRACTS.index(deal["plan"][len(finished)])
    seen.forehand, seen.declared_trump = 1, _their_seat(deal["declarer"])
    seen.dealer = _their_seat(deal["declarer"] - 1)
    seen.nr_tricks, seen.nr_cards_in_trick = len(finished), len(running["cards"])
    seen.nr_played_cards = view["players"] * len(finished) + len(running["cards"])
    seen.current_trick = seen.tricks[len(finished)]
    return seen


def _their_seat(seat: int) -> int:
    """jass-kit's turns run down the seats and ours up. Seat 0 and the teams stay the same."""
    return -seat % 4
