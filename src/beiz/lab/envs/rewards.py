"""The rewards at an episode's end. The sides' mean is subtracted, so they sum to 0.

"win" is a side's share of the win. "score" is the change in its total. "deal" is the game's
`deal_shares`, and needs an episode of one deal.
"""

from beiz.games.base import AnyGame
from beiz.games.checks import one_of
from beiz.games.errors import BadOption
from beiz.lab.envs.episode import Episode, win_shares
from beiz.lab.envs.interfaces import ACTIONS, MEASURES

REWARDS = ("win", "score", "deal")


def read_reward(episode: Episode, given: object) -> str:
    """The reward asked for: by default "deal" for a single deal, else "win"."""
    single = episode.deals == 1
    if given is None:
        return "deal" if single else "win"
    if one_of("reward", given, REWARDS) == "deal" and not single:
        raise BadOption("The reward 'deal' is for episodes of one deal: set deals=1.")
    return str(given)


def most_deals(episode: Episode) -> int:
    """The most deals that the episode can have."""
    deals, _ = ACTIONS.load(episode.game).length_limits(episode.rules)
    return min(deals, episode.deals or deals)


def reward_bound(episode: Episode, reward: str) -> float:
    """No reward is above this, or below its negative."""
    if reward != "score":
        return 1.0
    return 2.0 * most_deals(episode) * MEASURES.load(episode.game).largest_gain(episode.rules)


def rewards(episode: Episode, reward: str, game: AnyGame) -> list[float]:
    """Each seat's reward for a finished episode."""
    measures = MEASURES.load(episode.game)
    if reward == "win":
        gains = win_shares(game.result())
    elif reward == "deal":
        gains = measures.deal_shares(game.view(None)["previous"], game.sides)
    else:
        before, after = (measures.exact_totals(each.standing) for each in (game.rewound(), game))
        gains = [now - then for now, then in zip(after, before, strict=True)]
    mean = sum(gains) / game.sides
    return [gains[game.side_of(seat)] - mean for seat in range(game.players)]
