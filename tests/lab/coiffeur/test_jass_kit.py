import numpy as np
import pytest
from fixtures.arena import figures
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

def bot(seed):
    agent = AgentRandomSchieber()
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


def test_jass_kits_own_agent_plays_a_match_once_its_undertrumps_are_replaced(tmp_path):
    (tmp_path / "student.py").write_text(AGENT)
    bots = [f"{tmp_path / 'student.py'}:bot", "book"]
    options = {"games": 40, "rules": {"preset": "teams-12"}, "failures": tmp_path}
    options["checkpoint"] = tmp_path / "saved"
    with pytest.raises(arena.BotFailed, match="trump") as failed:
        figures("coiffeur", bots, **options)
    games = int(str(failed.value).split("in game ")[1].split(":")[0])
    agent, book = figures("coiffeur", bots, replace_illegal=True, **options | {"games": games})[
        "bots"
    ]
    assert 0 == book["illegal_moves"] < agent["illegal_moves"] < agent["moves"] / 100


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
