"""What a player's touches do at one table, and the little that is remembered between them."""

import time
from collections.abc import Callable
from math import lcm
from typing import Any

from _livebank.wording import say
from table_games import Card, Game, Offer, Refused, format_money
from table_games._engine import Limit, WheelLayout, consequence_of
from table_games._games import design_of

from .bet_slip import BetSlip
from .calls import Calls
from .favourites import Favourites
from .seat_session import SeatSession

# The second half of a double tap must not answer the prompt that follows.
DOUBLE_TAP_SECONDS = 0.35
# A player needs this long to see that the screen has changed by itself, and to stop a finger that is on its way.
SURPRISE_SECONDS = 0.8

CHIP_CENTS = (1, 5, 25, 1_00, 5_00, 25_00, 100_00, 500_00, 1_000_00, 5_000_00, 25_000_00)
_MOST_IN_RACK = 6
_FINEST_STEP_CENTS = 50


def chip_rack(game: Game[Any]) -> list[int]:
    """The chips on offer: from the largest that makes up every minimum, to the largest that any spot takes."""
    limits = game.limits.values()
    smallest = max(chip for chip in CHIP_CENTS if all(limit.min_cents % chip == 0 for limit in limits))
    largest = max(limit.max_cents for limit in limits)
    return [chip for chip in CHIP_CENTS if smallest <= chip <= largest][:_MOST_IN_RACK]


def offer_key(offer: Offer) -> str:
    """The name of an offer's button. An action for less has its own, beside the one for the full amount."""
    return f"{offer.action}-less" if offer.amounts else offer.action


class Controls:
    """Turns touches into a session's bets and decisions. A touch that cannot be acted on does nothing, or says why."""

    def __init__(self, session: SeatSession, clock: Callable[[], float] = time.monotonic) -> None:
        self.session = session
        self.slip = BetSlip(session)
        self.favourites = Favourites()
        self.rack: list[int] = []
        self.chip_cents = 0  # the chosen chip
        self.removing = False  # the next spot that is touched has its bet taken back
        self.touched_wager = ""  # the one touched last in this round
        self.pointed_at = ""  # on a grid: the wager under a finger that is still down, or under the keyboard's pointer
        self.picked: list[Card] = []
        self.for_less: Offer | None = None  # the offer whose amount is being chosen
        self.questioned: Offer | None = None  # a ruinous offer that has been touched once
        self.amount_cents = 0
        self.problem = ""  # why the latest action was not taken
        self.calls = Calls(session)
        self._clock = clock
        self._moment: object = None
        self._answered_at = float("-inf")
        self._deaf_until = float("-inf")

    def follow_session(self) -> None:
        """Call after anything has reached the session. A new phase or prompt drops a half-made choice."""
        self.slip.follow_session()
        game = self.session.game
        if game and (rack := chip_rack(game)) != self.rack:
            minimum_cents = game.main_limit.min_cents
            self.rack = rack
            self.chip_cents = max((chip for chip in rack if chip <= minimum_cents), default=rack[0])
        status = self.session.status
        moment = status and (status.round, status.phase, status.prompt, self.session.in_step)
        if moment != self._moment:
            self._moment = moment
            self.picked = []
            self.for_less = None
            self.questioned = None
            self.removing = False
            self.problem = ""
            self.pointed_at = ""
            if not self.session.seat:
                self.touched_wager = ""
        if not self.session.offers():  # autoplay has answered
            self.for_less = None
            self.questioned = None

    def forget_player(self) -> None:
        """Drop what the last player left: their last round, bets for a rebet, favourites and choice of chip."""
        self.session.last_round = None
        self.session.refusal = None
        self.slip = BetSlip(self.session)
        self.favourites = Favourites()
        self.removing = False
        self.rack = []
        self.touched_wager = ""
        self.calls = Calls(self.session)
        self.follow_session()

    @property
    def can_bet(self) -> bool:
        """Whether chips can be put down or taken up now."""
        return not self.session.why_no_bets()

    @property
    def stakes(self) -> dict[str, int]:
        """The cents that lie on each wager, whether or not the station has accepted them."""
        return self._stakes_for(self.slip.chips)

    @property
    def accepted_stakes(self) -> dict[str, int]:
        """The cents that the station has accepted on each wager."""
        return self._stakes_for(self.session.bets)

    def _stakes_for(self, bets: dict[str, int]) -> dict[str, int]:
        if self.session.seat:
            return self.session.seat.stakes
        return self.session.game.opening_stakes(bets) if self.session.game else {}

    def choose_chip(self, cents: int) -> None:
        """Choose the chip that the next bets put down."""
        self.chip_cents = cents
        self.removing = False

    def toggle_removing(self) -> None:
        """Have the next touch on a spot take its bet back, or go back to adding chips."""
        self.removing = not self.removing and self.can_bet and bool(self.slip.chips)

    def rebet(self) -> None:
        """Place the last round's bets again, unless the touch was meant for the action that was there before."""
        if self.armed:
            self.slip.rebet()

    def double_bets(self) -> None:
        """Double the bets, and only once for a double tap."""
        if self.armed:
            self._answered_at = self._clock()
            self.slip.replace(self.slip.doubled)

    def uncover(self, seconds: float = DOUBLE_TAP_SECONDS) -> None:
        """Ignore bets and actions for a moment, since the table may have come into view under a moving finger."""
        self._deaf_until = max(self._deaf_until, self._clock() + seconds)

    def bet(self, wager: str) -> None:
        """Add the chosen chip to a wager, or the wager's own amount if it takes only one. Or take the bet back."""
        if self._clock() < self._deaf_until:
            return
        self.touched_wager = wager
        wagers = call.wagers if (call := self.calls.at(wager)) else [wager]
        if self.removing:
            if not self.stakes.keys().isdisjoint(wagers):
                self.slip.remove(wagers)
                self.removing = False
                self.uncover()  # so that a double tap does not put a chip back
        elif not self.session.seat:
            self.slip.add_each({each: cents for each in wagers if (cents := self.cents_added_to(each))})

    def cents_added_to(self, wager: str) -> int:
        """What a touch puts on a wager. It is 0 if the table does not take that wager."""
        game = self.session.game
        if not (game and (limit := game.limits.get(wager.partition(":")[0]))):
            return 0
        return limit.min_cents if limit.min_cents == limit.max_cents else self.chip_cents

    def _grid(self) -> tuple[WheelLayout, set[str]] | None:
        """The game's grid and the wagers and calls that the table takes on it, if its felt is a grid."""
        game = self.session.game
        if game and isinstance(layout := design_of(game).layout, WheelLayout):
            return layout, {*game.wagers(), *self.calls.cells()}
        return None

    def point(self, x: float, y: float, lifted: bool) -> None:
        """Follow a finger on a grid. It bets where it is lifted, so it can first slide to the edge that it wants."""
        wager = ""
        if not self.session.seat and (grid := self._grid()):
            layout, offered = grid
            wager = layout.wager_at(x, y)
            if wager not in offered:
                wager = ""
        self.pointed_at = "" if lifted else wager
        if lifted and wager:
            self.bet(wager)

    def move_pointer(self, right: int, down: int) -> None:
        """Point at the nearest wager of a grid in a direction, for the arrow keys. Each argument is -1, 0 or 1."""
        if not (grid := self._grid()):
            return
        layout, offered = grid
        points = {wager: point for wager, point in layout.chip_points.items() if wager in offered}
        if self.pointed_at not in points:
            self.pointed_at = next(iter(points))
            return
        from_x, from_y = points[self.pointed_at]
        distances = {}
        for wager, (x, y) in points.items():
            ahead = (x - from_x) * right + (y - from_y) * down
            aside = abs((x - from_x) * down + (y - from_y) * right)
            if ahead > 1:
                distances[wager] = ahead + 3 * aside  # so that the pointer prefers to keep its line
        self.pointed_at = min(distances, key=distances.__getitem__, default=self.pointed_at)

    def bet_at_pointer(self) -> None:
        """Bet on the wager that the arrow keys have reached."""
        if self.pointed_at:
            self.bet(self.pointed_at)

    @property
    def cards_to_pick(self) -> int:
        """How many cards the open prompt asks the player to choose."""
        return max((offer.picks for offer in self.session.offers()), default=0)

    def pick_card(self, card: Card) -> None:
        """Choose a card, or put it back. One too many puts back the one that was chosen first."""
        if not self.cards_to_pick:
            return
        self.problem = ""
        self.questioned = None
        if card in self.picked:
            self.picked.remove(card)
        else:
            self.picked = [*self.picked, card][-self.cards_to_pick :]

    @property
    def armed(self) -> bool:
        """Whether a touch on an action counts. It does not just after an answer, or just after `uncover`."""
        return self._clock() >= max(self._answered_at + DOUBLE_TAP_SECONDS, self._deaf_until)

    def act(self, key: str) -> None:
        """Take the offer with this `offer_key`. For an action for less, start to choose its amount.

        A plainly ruinous one is only questioned, until `insist` or `go_back`.
        """
        offer = next((offer for offer in self.session.offers() if offer_key(offer) == key), None)
        if not offer or not self.armed or self.questioned or self.for_less:
            return
        if offer.why_not:
            self.problem = offer.why_not
        elif self.warning_of(offer):
            self.questioned = offer
            self.problem = ""
            self._answered_at = self._clock()
        else:
            self._take(offer)

    def warning_of(self, offer: Offer) -> str:
        """Why an offer is plainly ruinous, if it is. The play that the table's own hint gives never is."""
        seat = self.session.seat
        if seat and offer.picks:
            return seat.path.warning(self._with_picks(offer))
        warning = consequence_of(seat, offer).warning if seat else ""
        return warning if warning and offer.action != self.session.hint() else ""

    def insist(self) -> None:
        """Take the offer that was questioned."""
        if (offer := self.questioned) and self.armed:
            self.questioned = None
            self._take(offer)

    def _take(self, offer: Offer) -> None:
        if offer.amounts:
            self._answered_at = self._clock()
            self.for_less = offer
            self.slide_amount(0.5)
        elif len(self.picked) < offer.picks:
            self.problem = say("Touch {n} cards first", n=offer.picks)
        else:
            self._decide(self._with_picks(offer) if offer.picks else offer.action)

    def _with_picks(self, offer: Offer) -> str:
        return f"{offer.action}:{','.join(self.picked)}"

    @property
    def amounts(self) -> Limit | None:
        """What an action for less can be set to by touch: no finer than half a dollar, up to its full amount."""
        if not (self.for_less and (amounts := self.for_less.amounts)):
            return None
        step = lcm(amounts.step_cents, _FINEST_STEP_CENTS)
        return Limit(min(step, amounts.max_cents), amounts.max_cents, step)

    def slide_amount(self, fraction: float) -> None:
        """Set the amount for less to a fraction of the full amount."""
        if amounts := self.amounts:
            self._set_amount(amounts, fraction * amounts.max_cents)

    def step_amount(self, steps: int) -> None:
        """Raise the amount for less, or lower it if `steps` is negative."""
        if amounts := self.amounts:
            self._set_amount(amounts, self.amount_cents + steps * amounts.step_cents)

    def _set_amount(self, amounts: Limit, cents: float) -> None:
        if cents >= amounts.max_cents:
            self.amount_cents = amounts.max_cents
        else:
            nearest_step = round(cents / amounts.step_cents) * amounts.step_cents
            self.amount_cents = min(amounts.max_cents, max(amounts.min_cents, nearest_step))

    def confirm_amount(self) -> None:
        """Take the action for less, at the amount that has been set."""
        if (offer := self.for_less) and self.armed:
            self.for_less = None
            self._decide(f"{offer.action}:{format_money(self.amount_cents)}")

    def go_back(self) -> None:
        """Go back to the actions, from an amount or a question."""
        if self.armed:
            self.for_less = None
            self.questioned = None
            self._answered_at = self._clock()

    def _decide(self, action: str) -> None:
        try:
            self.session.decide(action)
        except Refused as refused:
            self.problem = refused.phrase
        else:
            self._answered_at = self._clock()
            self.problem = ""
