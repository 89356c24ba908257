import pytest

from beiz.games.coiffeur.cards import RANKS
from beiz.games.coiffeur.contracts import CONTRACTS, contract
from beiz.games.coiffeur.options import read_rules


def plan(name, players=3, **rules):
    signs = {"obenabe": "v", "undenufe": "^"}
    modes = contract(name, read_rules(players, rules)).plan
    return "".join(mode.trump or signs[mode.name] for mode in modes)


def values(name, suit="B", **rules):
    return [contract(name, read_rules(3, rules)).values[suit + rank] for rank in RANKS]


@pytest.mark.parametrize("name", CONTRACTS)
@pytest.mark.parametrize("six_eleven", [False, True])
def test_the_cards_hold_152_points(name, six_eleven):
    assert sum(sum(values(name, suit, six_eleven=six_eleven)) for suit in "ARSB") == 152


def test_puur_and_nell_count_only_in_trumps():
    assert values("bells") == [0, 0, 0, 14, 10, 20, 3, 4, 11]
    assert values("roses") == [0, 0, 0, 0, 10, 2, 3, 4, 11]


@pytest.mark.parametrize("name", ["obenabe", "undenufe", "misere", "slalom-undenufe"])
def test_with_no_trump_an_eight_counts_eight(name):
    assert values(name) == [0, 0, 8, 0, 10, 2, 3, 4, 11]


@pytest.mark.parametrize("name", CONTRACTS)
def test_six_eleven_applies_where_the_first_trick_is_bottom_up(name):
    swapped = [11, 0, 8, 0, 10, 2, 3, 4, 0]
    assert values(name, six_eleven=True) == (swapped if "undenufe" in name else values(name))


def test_slalom_turns_after_every_trick():
    assert plan("slalom-obenabe") == "v^v^v^v^v^v^"
    assert plan("slalom-undenufe", players=4) == "^v^v^v^v^"


def test_gustav_turns_after_six_tricks_for_three_and_five_for_four():
    assert plan("gustav-obenabe") == "vvvvvv^^^^^^"
    assert plan("gustav-undenufe", players=4) == "^^^^^vvvv"
    assert plan("gustav-undenufe", players=4, gustav_switch=4) == "^^^^vvvvv"


def test_tuo_is_trump_then_bottom_up_then_top_down():
    assert plan("tuo-roses") == "RRRR^^^^vvvv"
    assert plan("tuo-bells", players=4) == "BBB^^^vvv"


def test_tuo_counts_as_its_trump_contract():
    assert values("tuo-bells") == values("bells")


def test_misere_is_played_top_down():
    assert plan("misere") == plan("obenabe") == "v" * 12


@pytest.mark.parametrize("played_as", ["undenufe", "slalom-obenabe", "slalom-undenufe"])
def test_a_misere_variant_is_played_and_counted_as_the_contract_in_its_name(played_as):
    name = f"misere-{played_as}"
    assert plan(name) == plan(played_as)
    assert values(name, six_eleven=True) == values(played_as, six_eleven=True)
