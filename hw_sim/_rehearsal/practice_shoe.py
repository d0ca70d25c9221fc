"""A simulated shoe that a person works: its cards, its reader, and what has really been drawn onto the felt."""

from typing import Any

from hw_sim._devices.shoes import SimulatedShoe
from table_games import Card, Game, Reason, Refused

from .cards import ShoeContents


class PracticeShoe:
    """Each move returns a line that says what happened, or raises `Refused` with why it cannot be made now.

    On its own it knows nothing of a station, so the person clears the felt between rounds.
    """

    def __init__(self, game: Game[Any], reader: SimulatedShoe, cards: ShoeContents) -> None:
        self.game = game
        self.reader = reader
        self.cards = cards
        self.felt: list[Card] = []  # in the order drawn
        self.in_hand: Card | None = None  # the latest card drawn
        self.cut_card_in_hand = False
        self.plugged_in = True
        self.is_burning = False  # so a card that is drawn goes to the discards, and not to the felt
        self.next_round_from: int | None = None  # where on the felt the next round's cards begin, if that is known
        self._one_too_many: Card | None = None  # the reader is to report it again, once the shoe has no more of it

    def draw(self) -> str:
        """Draw whatever is next, which may be the cut card."""
        if self.cards.cut_card_is_next:
            return self.draw_cut_card()
        card = self.take_next()
        if self._one_too_many and card != self._one_too_many:
            reported = self._one_too_many
            self._one_too_many = None
            self.cards.miscounted.add(card)
            self.reader.draw(reported)
            return f"Drew {card}. The reader reported {reported}, of which this shoe has no more."
        self.reader.draw(card)
        return f"Drew {card}."

    def draw_named(self, card: Card) -> str:
        """Draw that card, whether or not the shoe holds another."""
        self._require_no_overdraw()
        self.cards.take(card)
        self._hold(card)
        self.reader.draw(card)
        return f"Drew {card}."

    def scan_again(self) -> str:
        if not self.in_hand:
            raise Refused(Reason.NOT_NOW, "There is no card in hand to scan.")
        if self.reader.round_is_dealt:
            raise Refused(Reason.NOT_NOW, "The shoe has all of this round's cards. Have it give its result.")
        self.reader.draw(self.in_hand)
        return f"Scanned {self.in_hand} again."

    def draw_cut_card(self) -> str:
        self.cards.take_cut_card()
        self.in_hand = None
        self.cut_card_in_hand = True
        if self.reader.draw_cut_card():
            return "The cut card came out, and the reader reported it."
        return "The cut card came out. This reader does not report it: touch Cut card on the console."

    def shuffle(self) -> str:
        """Gather every card, and load the shoe with them."""
        self._gather(0)
        self._load()
        self.reader.load(burn=self.begins_with_burn)
        return f"Shuffled and loaded {len(self.cards)} cards."

    @property
    def begins_with_burn(self) -> bool:
        return self.game.spec.shuffle == "cut-card"

    def clear_felt(self) -> str:
        self.end_round(reshuffle=self.game.spec.shuffle != "cut-card")
        return "The felt is clear."

    def draw_unread(self) -> str:
        card = self._take_uncounted()
        self.reader.draw_unread(card)
        return f"Drew {card}. The reader reported that it could not read it."

    def draw_silently(self) -> str:
        return f"Drew {self._take_uncounted()}. The reader did not notice."

    def draw_misread(self) -> str:
        card = self._take_uncounted()
        reported = self.cards.mistaken_for(card)
        self.cards.miscounted.add(reported)
        self.reader.draw(reported)
        return f"Drew {card}. The reader reported {reported}."

    def draw_with_report_lost(self) -> str:
        card = self._take_uncounted()
        self.reader.draw_unreported(card)
        if self.reader.twin.numbers_reports:
            return f"Drew {card}, and its report was lost. The station finds out at the next report."
        return f"Drew {card}, and its report was lost. This reader numbers nothing, so the station cannot tell."

    def draw_early(self) -> str:
        return self.draw()

    def draw_impossible(self) -> str:
        """Have the reader report one of a card too many. Any that the shoe still holds have to come out first."""
        self._require_cards()
        card = self.cards.scarcest()
        copies = self.cards.count(card)
        self.cards.stack([card] * copies)
        self._one_too_many = card
        drew = self.draw()
        if not copies:
            return drew
        return f"{drew} Every {card} is now at the front. After {copies} of them, the reader will report one more."

    def empty(self) -> str:
        self.cards.empty()
        return "The shoe has run out. When a card is wanted, tell the console, and shuffle the discards."

    def unplug(self) -> str:
        self.reader.unplug()
        self.plugged_in = False
        return "The reader is unplugged."

    def plug_in(self) -> str:
        if self.plugged_in:
            raise Refused(Reason.NOT_NOW, "The reader is already plugged in.")
        self.reader.plug()
        self.plugged_in = True
        return "The reader is plugged in."

    def make_noise(self) -> str:
        self.reader.make_noise()
        return "Stray bytes went down the line. A station should take no notice."

    def restart(self) -> str:
        """Switch the reader off and on. One that has no report for that drops its line for a moment."""
        if self.reader.twin.kept and self.felt:
            self.felt.pop()  # the shoe forgets an overdrawn card that it had kept, so that is discarded
        is_reported = self.reader.restart()
        if self.plugged_in and not is_reported:
            self.reader.plug()
        return "The shoe was switched off and on."

    def take_next(self) -> Card:
        """Take the next card in hand, and tell the reader nothing. Raises `Refused` if there is none."""
        self._require_cards()
        self._require_no_overdraw()
        card = self.cards.take_next()
        self._hold(card)
        return card

    def _take_uncounted(self) -> Card:
        card = self.take_next()
        self.cards.miscounted.add(card)
        return card

    def end_round(self, *, reshuffle: bool, early_cards: int = 0) -> None:
        """Gather the round's cards. The last `early_cards` stay on the felt, as the first of the next."""
        if self.next_round_from is not None:
            early_cards = len(self.felt) - self.next_round_from
        self._gather(early_cards)
        if reshuffle:
            self._load()

    def _gather(self, leaving: int) -> None:
        self.felt = self.felt[-leaving:] if leaving > 0 else []
        self.next_round_from = None
        self.in_hand = self.felt[-1] if self.felt else None

    def _load(self) -> None:
        self.cards.shuffle(leaving_out=self.felt)
        self.cut_card_in_hand = False
        self._one_too_many = None

    def _require_cards(self) -> None:
        if not self.cards:
            raise Refused(Reason.NOT_NOW, "There are no cards in the shoe. Shuffle and load it.")

    def _require_no_overdraw(self) -> None:
        if self.reader.twin.overdrawn:
            raise Refused(Reason.NOT_NOW, "The shoe has stopped for an overdrawn card. Have it give its result.")

    def _hold(self, card: Card) -> None:
        self.in_hand = card
        self.cut_card_in_hand = False
        if not self.plugged_in:
            self.cards.miscounted.add(card)
        if not self.is_burning:
            self.felt.append(card)
