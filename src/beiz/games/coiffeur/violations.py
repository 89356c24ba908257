"""The rules that a Coiffeur move can break."""

from beiz.games.errors import N_, Rule


class Violation(Rule):
    """Each member's name is the error's code, and its value the message."""

    DECLARE_FIRST = N_("No card can be played before a contract is declared.")
    ALREADY_DECLARED = N_("The contract has been declared: play a card.")
    IN_THE_BARREL = N_("Everybody has passed, so you are in the barrel and must declare.")
    LAST_TO_DECLARE = N_("Nobody after you has an open row, so you must declare.")
    NO_SUCH_ROW = N_("This slate has no row {value}. Your open rows are {choices}.")
    ROW_FILLED = N_("Your side has already filled the row {row}.")
    NOT_IN_ROW = N_("The row {row} does not allow {contract}.")
    NOT_IN_HAND = N_("You do not hold {card}.")
    FOLLOW_SUIT = N_("You must follow suit: the lead was {suit}.")
    FOLLOW_OR_TRUMP = N_("You must follow suit or trump: the lead was {suit}.")
    FOLLOW_TRUMP = N_("Trump was led, so you must play a trump. Only a lone Puur may be held back.")
    UNDERTRUMP = N_("You may not undertrump {card} unless you hold nothing but trumps.")
    MUST_TRUMP = N_("At this table you must trump when you cannot follow suit.")
