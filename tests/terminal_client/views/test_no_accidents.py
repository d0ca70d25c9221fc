"""No touch costs money by accident, in any game."""

from copy import deepcopy
from itertools import combinations, product
from random import Random
from typing import NamedTuple

import pytest

from _livebank.wording import amount
from protocol.replies import Account, Status
from table_games import Asked, game_names, load_game
from table_games._engine import Round
from terminal_client._session.controls import Controls, offer_key
from terminal_client._session.preferences import Preferences
from terminal_client._session.seat_session import SeatSession
from terminal_client._views.actions import action_views, second_step_view
from terminal_client._views.menu_keys import Key
from terminal_client._views.menu_pages import page
from tests.terminal_client.seated import Seated

CREDIT = 10**7
RACK = (12, 356)  # as Dock.qml draws it


class Button(NamedTuple):
    key: str
    left: float
    right: float
    costly: bool
    number_key: str = ""


def button(view, costly, key=None):
    return Button(
        key or view.key, view.place_x, view.place_x + view.place_width, costly, getattr(view, "number_key", "")
    )


def overlap(one, other):
    """On the screen, or on the keyboard."""
    return (one.left < other.right and other.left < one.right) or one.number_key == other.number_key != ""


def controls_for(game, seat):
    session = SeatSession(lambda request: None)
    session.game = game
    session.seat = seat
    session.in_step = True
    session.status = Status(1, "deciding", "", 0, seat.prompt)
    session.account = Account(1, CREDIT, 0, CREDIT)
    return Controls(session)


def prompts(game):
    """A seat at each prompt of random rounds. Half start with aces and kings, for pairs, ties and insurance."""
    random = Random(game.spec.name)
    bets = {wager: game.limits[wager.partition(":")[0]].min_cents for wager in game.wagers()[:8]}
    for number in range(16):
        cards = list(game.deck()) * game.rules.decks
        random.shuffle(cards)
        if number % 2:
            cards.sort(key=lambda card: card[0] in "AK")
        round_ = Round(game, {1: bets})
        while round_.step:
            if not isinstance(round_.step, Asked):
                round_.deal(cards.pop(), b"")
                continue
            seat = round_.seats[1]
            if offers := [each for each in seat.offers(CREDIT) if not (each.why_not or each.amounts or each.picks)]:
                yield seat
                round_.decide(1, random.choice(offers).action, CREDIT)
            round_.close_prompt()


def money_moved(seat, offer):
    """By really taking the action: the cents that it stakes or settles for, or None if it touches no money."""
    trial = deepcopy(seat, {id(seat.game): seat.game})
    trial.decide(offer.action, CREDIT)
    if staked := sum(trial.stakes.values()) - sum(seat.stakes.values()):
        return staked
    return abs(trial.net_cents - seat.net_cents) if len(trial.results) > len(seat.results) else None


def buttons_of(name):
    """Every button that the game's prompts show. Each is checked for its amount, and to be clear of the others."""
    game = load_game(name)
    found = set()
    for seat in prompts(game):
        controls = controls_for(game, seat)
        views = action_views(controls, show_hints=False)
        together = []
        for offer, view in zip(seat.offers(CREDIT), views, strict=True):
            if offer.amounts or offer.why_not:
                costly = bool(offer.amounts or offer.stake_cents) or view.effect in ("stake", "give up")
            else:
                cents = None if offer.picks else money_moved(seat, offer)
                costly = cents is not None
                assert view.detail.endswith(amount(cents)) if costly else not view.detail, (name, view)
            together.append(button(view, costly))
            if not offer.why_not and (offer.amounts or controls.warning_of(offer)):
                found |= second_step(controls_for(game, seat), offer, together[-1])
        assert not [pair for pair in combinations(together, 2) if overlap(*pair)], name
        found.update(together)
    return found


def second_step(controls, offer, first):
    controls.act(offer_key(offer))
    view = second_step_view(controls, action_views(controls, show_hints=False))
    confirm = button(view, costly=True, key="confirm")
    assert not overlap(confirm, first), offer
    assert "$" in view.detail or not first.costly
    return {confirm, Button("back", view.back_x, view.back_x + view.back_width, costly=False)}


def test_no_costly_button_of_any_game_is_ever_where_a_harmless_one_is_and_each_shows_its_amount():
    buttons = set().union(*map(buttons_of, game_names()))
    rare = {"insure", "insure-less", "even-money", "surrender", "rescue", "split", "double-less", "war", "fold", "low"}
    assert rare <= {each.key for each in buttons}
    aids = {button(aid, aid.key in ("rebet", "double")) for aid in Seated().view.dock.aids}
    new_bets = [aid for aid in aids if aid.costly]
    assert len(new_bets) == 2
    assert not [pair for pair in product(new_bets, buttons) if overlap(*pair)], "a late decision would place a bet"
    buttons |= aids
    buttons.add(Button("chips", *RACK, costly=False))
    costly = [each for each in buttons if each.costly]
    harmless = [each for each in buttons if not each.costly]
    assert not [pair for pair in product(costly, harmless) if overlap(*pair)]
    assert min(each.right - each.left for each in buttons) >= 60


def test_no_page_of_the_menu_has_a_harmless_button_in_a_row_that_costs_money_on_another():
    player = Seated()
    player.touch("spot main", "favourites", "overlay save")
    buttons = [each for key in Key for each in page(key, player.controls, Preferences()).view.buttons]
    costly = [each for each in buttons if each.key.startswith(("tip ", "take", "favourite "))]
    assert len(costly) == 7 and all("$" in each.title + each.detail for each in costly)
    assert not {each.row for each in costly} & {each.row for each in buttons if each not in costly}


@pytest.mark.parametrize(
    ("game", "script", "warning"),
    [
        ("gameace-blackjack", "Th 5h Ks 9c, hit", "You have hard 20. Most cards will bust it."),
        ("gameace-blackjack", "Th 5h 9s 9c, double", "You have hard 19. One card can bust it."),
        ("gameace-blackjack", "Th 5h Ts 9c, split", "You already have 20, a strong hand."),
        ("gameace-blackjack", "Th 5h Ts 9c, surrender", "You already have 20, a strong hand."),
        ("gameace-blackjack", "4h 5h 3s 9c, stand", "You have only 7. No card can bust it."),
        (
            "ultimate-texas-holdem",
            "As Ks 2d 3c, check, Qs Js Ts, check, 4d 7h, fold",
            "You have a made hand: royal flush.",
        ),
        ("three-card-poker", "As Ad Ah 2c 9c 4d, fold", "You have a made hand: three of a kind."),
        ("reef-routine-poker", "Ts Td 4h 7c 2s, check", "Your hand already wins, so a raise cannot lose."),
    ],
)
def test_a_ruinous_choice_is_taken_only_when_it_is_confirmed(game, script, warning):
    player = Seated(game)
    *steps, action = script.split(", ")
    for step in steps:
        if step.isalpha():
            player.touch(f"action {step}")
        else:
            player.table.deal(step)
    seat = player.session.seat
    before = list(seat.actions)
    player.touch(f"action {action}")
    assert player.view.dock.second_step.warning == warning
    player.tap("confirm")
    player.touch(f"action {action}", "cancel")
    assert (seat.actions, player.view.dock.second_step.title) == (before, "")
    player.touch(f"action {action}", "confirm")
    assert seat.actions == [*before, action]


@pytest.mark.parametrize(
    ("game", "cards", "action"),
    [
        ("gameace-blackjack", "Th 9h 6s 9c", "hit"),
        ("gameace-blackjack", "Ah 9h 7s 9c", "hit"),
        ("gameace-blackjack", "Th 9h 6s 9c", "surrender"),
        ("three-card-poker", "9s 4d 2h Kc 9c 4c", "fold"),
    ],
)
def test_a_sound_choice_takes_one_touch(game, cards, action):
    player = Seated(game)
    player.table.deal(cards)
    seat = player.session.seat
    player.touch(f"action {action}")
    assert seat.actions == [action]


def set_pai_gow(*low):
    """The house way is a straight, with ace and ten in front."""
    player = Seated("pai-gow-poker")
    player.table.deal("Ah Th 7h 6h 5s 4s 3d Ks Jd 5c 5h 9d 3c 2c")
    seat = player.session.seat
    controls = player.seating.front
    for card in low:
        controls.pick_card(card)
    player.touch("action low")
    return player, seat


def test_a_pai_gow_setting_that_is_worse_in_both_hands_is_questioned():
    player, seat = set_pai_gow("7h", "6h")
    assert player.view.dock.second_step.warning == "The house way is stronger: straight and ace high."
    assert seat.actions == []
    player.touch("confirm")
    assert [action.partition(":")[0] for action in seat.actions] == ["low"]


def test_a_pai_gow_setting_as_good_as_the_house_way_takes_one_touch():
    _, seat = set_pai_gow("Ah", "Th")
    assert len(seat.actions) == 1


def test_a_question_that_is_not_answered_leaves_the_hand_to_autoplay():
    player = Seated(timing={"decision_seconds": 5})
    player.table.deal("Th 5h Ks 9c")
    player.touch("action hit")
    player.table.run(5)
    player.touch("confirm")
    assert (player.session.seat.actions, player.view.dock.second_step.title) == (["stand"], "")


def test_a_double_tap_on_close_puts_no_chip_on_the_spot_that_was_under_it():
    player = Seated("mystery-card-roulette")
    player.touch("shortcut help", "overlay close")
    player.tap("spot red")
    assert player.session.bets == {}
    player.touch("spot red")
    assert player.session.bets == {"red": 1_00}


def test_a_finger_on_its_way_to_the_menu_takes_no_action_when_a_decision_closes_that():
    player = Seated()
    player.touch("spot main", "shortcut menu")
    player.table.deal("6h 5d 5c 9s")
    player.table.run(0.5)
    player.tap("action double")
    assert (player.view.overlay.title, player.session.seat.actions) == ("", [])
