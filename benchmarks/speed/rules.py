"""Random four-player deals through legal_actions() and play(), shuffling and scoring included."""

import random

from jass_kit import beside_game_sim

import beiz


def whole_game() -> int:
    game = beiz.new_game("coiffeur", preset="teams")
    while not game.is_over:
        game.play(random.choice(game.legal_actions()))
    return game.deals_finished


if __name__ == "__main__":
    beside_game_sim({"beiz": whole_game})
