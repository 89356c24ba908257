import numpy as np
import pytest
from fixtures.arena import SHORT, figures
from jass.agents.agent_cheating_random_schieber import AgentCheatingRandomSchieber
from jass.agents.agent_random_schieber import AgentRandomSchieber
from jass.game.const import card_ids
from jass.game.game_sim import GameSim
from jass.game.rule_schieber import RuleSchieber

import beiz
from beiz.games.coiffeur.jasskit import CARDS, CONTRACTS
from beiz.lab import arena, jass_kit_bot
from beiz.lab.coiffeur.jass_kit import observation

IDS = {ours: card_ids[theirs] for theirs, ours in CARDS.items()}
AGENT = """
import numpy as np
from jass.agents.agent_random_schieber import AgentRandomSchieber
from beiz.lab import jass_kit_bot

class Trumper(AgentRandomSchieber):
    "It trumps whenever jass-kit lets it, which makes the rare undertrump come soon."
    def action_play_card(self, obs):
        valid = np.flatnonzero(self._rule.get_valid_cards_from_obs(obs))
        wanted = valid[(valid // 9 == obs.trump) == (obs.nr_cards_in_trick > 0)]
        return self._rng.choice(wanted if len(wanted) else valid)

def bot(seed, trumps=False):
    agent = Trumper() if trumps else AgentRandomSchieber()
    agent._rng = np.random.default_rng(seed)
    return jass_kit_bot(agent)
"""


@pytest.mark.parametrize("trump", range(6))
def test_the_agent_sees_what_jass_kits_own_game_would_show_it(trump):
    game = beiz.new_game(
        "coiffeur", teams=True, six_eleven=True, seed=trump, first_dealer=trump % 4
    )
    hands = np.zeros((4, 36), dtype=np.int32)
    for seat in range(4):
        hands[-seat, [IDS[card] for card in game.view(seat)["hand"]]] = 1
    theirs = GameSim(RuleSchieber())
    theirs.init_from_cards(hands, -trump % 4)
    theirs.action_trump(trump)
    game.play(f"declare {CONTRACTS[trump]} {CONTRACTS[trump]}")
    for _ in range(36):
        ours, wanted = vars(observation(game.view(game.to_act))), vars(theirs.get_observation())
        assert [name for name in wanted if not np.array_equal(ours[name], wanted[name])] == []
        action = game.legal_actions()[-1]
        game.play(action)
        theirs.action_play_card(IDS[action.split()[1]])


def test_an_agent_plays_a_match_once_its_undertrumps_are_replaced(tmp_path):
    (tmp_path / "student.py").write_text(AGENT)
    agents = [f"{tmp_path / 'student.py'}:bot(trumps=True)"] * 2
    options = {"games": 20, "deals": 1, "rules": SHORT, "checkpoint": tmp_path / "saved"}
    with pytest.raises(arena.BotFailed, match="trump"):
        figures("coiffeur", agents, failures=tmp_path, **options)
    for agent in figures("coiffeur", agents, replace_illegal=True, **options)["bots"]:
        assert 0 < agent["illegal_moves"] < agent["moves"] / 20


def test_jass_kits_own_agent_gets_through_every_contract(tmp_path):
    (tmp_path / "student.py").write_text(AGENT)
    options = {"games": 2, "rules": {"preset": "teams-12"}, "replace_illegal": True}
    assert figures("coiffeur", [f"{tmp_path / 'student.py'}:bot", "book"], **options)["deals"] == 48


def test_what_an_agent_cannot_do_is_refused():
    for agent, cause in (
        (AgentRandomSchieber, "MyAgent"),
        (AgentCheatingRandomSchieber(), "hidden"),
    ):
        with pytest.raises(beiz.BadOption, match=cause):
            jass_kit_bot(agent)
    game = beiz.new_game("coiffeur", players=3)
    with pytest.raises(beiz.BadOption, match="in teams"):
        jass_kit_bot(AgentRandomSchieber()).choose(game.view(game.to_act))
