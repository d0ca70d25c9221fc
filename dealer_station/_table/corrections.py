"""A supervisor's correction of a misread card."""

from collections import defaultdict
from itertools import takewhile

from dealer_station._record.inputs import Correct
from dealer_station._record.outcomes import Changes
from table_games import Card, Dealt, Event, Reason, Refused, Turned, parse_card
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
    if not request.preview and not table.could_be_corrected_to(card):
        raise Refused(Reason.UNKNOWN, "This shoe cannot hold another of that card")
    table.outcome.answer = changes(table, round_, corrected)
    if not request.preview:
        if not table.could_show(card):
            table.carry.shoe.forget_one(card)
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


def changes(table: TableState, round_: Round, corrected: Round) -> Changes:
    """Each seat's net before and after, as far as the round can be told without any card that is face down."""
    if table.hides_face_down_cards:
        events = _events_before_any_secret(round_, corrected)
    elif None in round_.felt.places[DEALER]:
        events = list(takewhile(lambda event: not isinstance(event, Peeked), corrected.felt.events))
    else:
        events = corrected.felt.events
    after = {n: round_.game.replay(seat.bets, events, seat.actions).net_cents for n, seat in corrected.seats.items()}
    return Changes({number: (seat.net_cents, after[number]) for number, seat in round_.seats.items()})


def _events_before_any_secret(round_: Round, corrected: Round) -> list[Event]:
    """The corrected round's events, up to the first that shows or peeks at a card which now lies face down."""
    secret = {index for index in range(len(round_.drawn)) if not round_.is_public(index)}
    dealt_to: defaultdict[str, list[int]] = defaultdict(list)  # the numbers of the cards in each place
    dealt = 0
    for position, event in enumerate(corrected.felt.events):
        shown = []
        if isinstance(event, Dealt):
            dealt_to[event.place].append(dealt)
            shown = [dealt] if event.card else []
            dealt += 1
        elif isinstance(event, Turned):
            shown = [dealt_to[event.place][event.index]]
        elif isinstance(event, Peeked):
            shown = dealt_to[DEALER]
        if secret.intersection(shown):
            return corrected.felt.events[:position]
    return corrected.felt.events


def card_of_the_deck(table: TableState, text: str) -> Card:
    """The card that someone typed. Raises `Refused` unless the game has it."""
    try:
        card = parse_card(text)
    except ValueError as error:
        raise Refused(Reason.MALFORMED, f"That is no card: {error}") from None
    if card not in table.game.deck():
        raise Refused(Reason.UNKNOWN, f"That is not a card of {table.game.spec.title}")
    return card
