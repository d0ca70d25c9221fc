"""A supervisor's correction of a misread card."""

from itertools import takewhile

from dealer_station._record.inputs import Correct
from dealer_station._record.outcomes import Changes
from table_games import Card, Reason, Refused, parse_card
from table_games._engine import DEALER, Peeked, Round

from . import rounds
from .state import TableState


def correct(table: TableState, request: Correct, salt: bytes) -> None:
    """Put another card in a misread one's place, and answer with each seat's change. A preview changes nothing."""
    round_ = table.round
    if not round_ or request.round != table.carry.round:
        raise Refused(Reason.LATE, "That round is final; make an adjustment instead")
    if request.index >= len(table.cards) or not (misread := table.cards[request.index][1]):
        raise Refused(Reason.NOT_NOW, "Only a card that lies face up can be corrected")
    card = card_of_the_deck(table, request.card)
    if card == misread:
        raise Refused(Reason.REPEATED, "The record already has that card")
    corrected = _corrected(table, round_, request.index, card, salt)
    if not request.preview and not table.carry.shoe.holds(card):
        raise Refused(Reason.UNKNOWN, "This shoe cannot hold another of that card")
    table.outcome.answer = changes(round_, corrected)
    if not request.preview:
        table.carry.shoe.swap(misread, card)
        rounds.replace_round(table, corrected)


def _corrected(table: TableState, round_: Round, index: int, card: Card, salt: bytes) -> Round:
    if shoe_round := table.open_shoe_round:
        if shoe_round.laid.first_face_down:
            raise Refused(Reason.NOT_NOW, "Enter the face-down cards first")
        faces = shoe_round.laid.faces
        faces[index] = card
        return round_.afresh().dealt(faces)
    corrected = round_.corrected(index, card, salt)
    if any(round_.is_public(n) and not corrected.is_public(n) for n in range(len(corrected.drawn))):
        raise Refused(Reason.LATE, "The players have seen a card that would be face down; the round can only be voided")
    return corrected


def changes(round_: Round, corrected: Round) -> Changes:
    """Each seat's net before and after. It stops short of a peek that would tell of a card that is face down."""
    events = corrected.felt.events
    if None in round_.felt.places[DEALER]:
        events = list(takewhile(lambda event: not isinstance(event, Peeked), events))
    after = {n: round_.game.replay(seat.bets, events, seat.actions).net_cents for n, seat in corrected.seats.items()}
    return Changes({number: (seat.net_cents, after[number]) for number, seat in round_.seats.items()})


def card_of_the_deck(table: TableState, text: str) -> Card:
    """The card that someone typed. Raises `Refused` unless the game has it."""
    try:
        card = parse_card(text)
    except ValueError as error:
        raise Refused(Reason.MALFORMED, f"That is no card: {error}") from None
    if card not in table.game.deck():
        raise Refused(Reason.UNKNOWN, f"That is not a card of {table.game.spec.title}")
    return card
