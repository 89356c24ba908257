"""The sentences in which one card is compared with another. `card_contrast.py` picks among them."""

from beiz.coach.interfaces import Why
from beiz.games.errors import N_


class Differs(Why):
    """`n` counts the event after this card, and `m` after the other."""

    TAKES_TRICK = N_(
        "With it, your side takes this trick in {n} of 10 likely deals. "
        "With the {other_card} instead: {m} of 10."
    )
    GIVES_TRICK = N_(
        "It gives this trick to the other side in {n} of 10 likely deals. "
        "With the {other_card} instead: {m} of 10."
    )
    ADDS_MORE = N_(
        "Your side takes this trick in {n} of 10 likely deals, and it adds more points than the "
        "{other_card}: {points} against {other_points}."
    )
    ADDS_LESS = N_(
        "Your side takes this trick in {n} of 10 likely deals, and it adds fewer points than the "
        "{other_card}: {points} against {other_points}."
    )
    COSTS_MORE = N_(
        "The other side takes this trick in {n} of 10 likely deals, and it gives them more points "
        "than the {other_card}: {points} against {other_points}."
    )
    COSTS_LESS = N_(
        "The other side takes this trick in {n} of 10 likely deals, and it gives them fewer points "
        "than the {other_card}: {points} against {other_points}."
    )
    GETS_TRUMPED = N_(
        "The other side trumps this trick in {n} of 10 likely deals. "
        "With the {other_card} instead: {m} of 10."
    )
    KEEPS_WINNER = N_("It keeps your {card}, which takes a later trick in {n} of 10 likely deals.")
    SPENDS_WINNER = N_("It uses up a card that would take a later trick in {n} of 10 likely deals.")
    KEEPS_ENTRY = N_(
        "It keeps your {card}, which later wins you the lead back in {n} of 10 likely deals."
    )
    SPENDS_ENTRY = N_(
        "It cashes a card that would later win you the lead back in {n} of 10 likely deals."
    )
    SHEDS_WINNER = N_(
        "It gets rid of a card that would take a later trick in {n} of 10 likely deals."
    )
    SETS_UP_WINNER = N_(
        "It sets up your {card}, which then takes a trick in {n} of 10 likely deals. "
        "With the {other_card} instead: {m} of 10."
    )
    KEEPS_GUARD = N_(
        "It keeps a guard for your {card}, which then takes a trick in {n} of 10 likely deals. "
        "With the {other_card} instead: {m} of 10."
    )
    SPENDS_GUARD = N_(
        "It gives up a guard of your {card}, which then takes no trick in {n} of 10 likely deals. "
        "With the {other_card} instead: {m} of 10."
    )
    LATER_WINNER = N_(
        "After it, your {card} takes a trick in {n} of 10 likely deals. "
        "With the {other_card} instead: {m} of 10."
    )
    LATER_LOSER = N_(
        "After it, your {card} takes no trick in {n} of 10 likely deals. "
        "With the {other_card} instead: {m} of 10."
    )
    BANKS_POINTS = N_(
        "Its {points} points go to your side in {n} of 10 likely deals. "
        "If you keep it for later: {m} of 10."
    )
    GIVES_POINTS = N_(
        "It gives its {points} points to the other side in {n} of 10 likely deals. "
        "If you keep it for later: {m} of 10."
    )
    SAVES_POINTS = N_(
        "It keeps your {card}, whose {points} points go to your side in {n} of 10 likely deals. "
        "If you play that now: {m} of 10."
    )
    STRANDS_POINTS = N_(
        "It leaves you with your {card}, whose {points} points go to the other side in {n} of 10 "
        "likely deals. If you play that now: {m} of 10."
    )
    CATCHES_CARD = N_(
        "After it, your side gets the {card} ({points} points) in {n} of 10 likely deals. "
        "With the {other_card} instead: {m} of 10."
    )
    LOSES_CARD = N_(
        "After it, the other side gets the {card} ({points} points) in {n} of 10 likely deals. "
        "With the {other_card} instead: {m} of 10."
    )
    DRAWS_CARD = N_("It draws the {card} from the other side in {n} of 10 likely deals.")
    STOPS_RUFFS = N_(
        "It draws trumps, and the other side then trumps no trick in {n} of 10 likely deals. "
        "With the {other_card} instead: {m} of 10."
    )
    ALLOWS_RUFFS = N_(
        "It draws no trumps, and the other side trumps a trick in {n} of 10 likely deals. "
        "With the {other_card} instead: {m} of 10."
    )
    PREPARES_RUFF = N_(
        "It is your last card in {suit}, and you later trump that suit in {n} of 10 likely deals. "
        "With the {other_card} instead: {m} of 10."
    )
    TAKES_LAST = N_(
        "After it, your side takes the last trick in {n} of 10 likely deals. "
        "With the {other_card} instead: {m} of 10."
    )
    GIVES_LAST = N_(
        "After it, the other side takes the last trick in {n} of 10 likely deals. "
        "With the {other_card} instead: {m} of 10."
    )
    TAKES_ALL = N_(
        "After it, your side takes every trick in {n} of 10 likely deals. "
        "With the {other_card} instead: {m} of 10."
    )
    GIVES_ONE = N_(
        "After it, the other side gets at least one trick in {n} of 10 likely deals. "
        "With the {other_card} instead: {m} of 10."
    )
    TAKES_ONE = N_(
        "After it, your side gets at least one trick in {n} of 10 likely deals. "
        "With the {other_card} instead: {m} of 10."
    )
    GIVES_ALL = N_(
        "After it, the other side takes every trick in {n} of 10 likely deals. "
        "With the {other_card} instead: {m} of 10."
    )
    TAKES_MORE = N_(
        "After it, your side takes {score} points or more in {n} of 10 likely deals. "
        "With the {other_card} instead: {m} of 10."
    )
    TAKES_LESS = N_(
        "After it, your side takes less than {score} points in {n} of 10 likely deals. "
        "With the {other_card} instead: {m} of 10."
    )


class Signals(Why):
    """What a partner reads from a card that keeps a convention, or from one that breaks it."""

    SHOWS_RUN = N_("It is the top of your sure winners in {suit}, the lead that a partner expects.")
    HIDES_RUN = N_("A partner expects the top of a run, and will think that you lack the {card}.")
    SHOWS_WEAK_SUIT = N_("As your first discard, it tells your partner not to lead {suit}.")
    DENIES_STRONG_SUIT = N_(
        "As your first discard, it tells your partner not to lead {suit}, where you hold the best "
        "card."
    )
    HEEDS_DISCARD = N_("It avoids {suit}, which your partner threw away first to show weakness.")
    IGNORES_DISCARD = N_("It leads {suit}, which your partner threw away first to show weakness.")
