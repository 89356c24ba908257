"""The rules that a Ribs move can break."""

from beiz.games.errors import N_, Rule


class Violation(Rule):
    """Each member's name is the error's code, and its value the message."""

    AUCTION_RUNNING = N_("The auction is still running: bid or pass.")
    AUCTION_OVER = N_("The auction is over: lay two cards.")
    MUST_OPEN = N_("The opener must bid 2.")
    WRONG_BID = N_("The next bid is exactly {bid}.")
    ABOVE_THE_PACK = N_("The pack holds only {limit} points, so you can only pass.")
    LAY_THE_RIBS = N_("You are the bidder: lay the ribs. The bidder cannot fold.")
    NOT_THE_BIDDER = N_("Only the bidder lays the ribs.")
    NOT_IN_HAND = N_("You do not hold {pair}.")
    NO_FOLDING = N_("Nobody may fold at this table.")
    OPEN_TRICK = N_("The last trick is played face up, so nobody may fold in it.")
    ALREADY_FOLDED = N_("You may fold only once a deal.")
