"""Rounds with nothing wrong in them: shuffled cards, and bots that often act on a whim."""

from floor import SUPERVISOR
from hw_sim._bot import Bot
from hw_sim._dealer import Dealer

from protocol import requests


def play_rounds(floor, rounds, random):
    """Play at the floor's table. In every fifth round one seat is silent, so that the station decides for it."""
    dealer = Dealer(floor.game, floor.shoe, random)
    bots = {seat: Bot(session, random, floor.seconds, whim=0.5) for seat, session in floor.sessions.items()}
    floor.ask(requests.NewShoe())
    dealer.accepted(requests.NewShoe())
    for count in range(rounds):
        silent = max(bots) if count % 5 == 4 else None
        number = floor.round
        while (view := floor.look()).status.round == number:
            _take_a_turn(floor, view, dealer, bots, silent)
        for row in view.seats:
            if row.hand_pay_cents:
                floor.ask(requests.HandPay(row.seat, row.hand_pay_cents, "credit"), SUPERVISOR)


def _take_a_turn(floor, view, dealer, bots, silent):
    phase = view.status.phase
    if command := dealer.act(view):
        floor.ask(command)
        dealer.accepted(command)
    elif phase == "result":
        floor.finish()
    elif phase in ("betting", "deciding"):
        for seat, bot in bots.items():
            if phase == "betting" or seat != silent:
                bot.act()
                floor.settle()
        _end_window(floor, view)
    floor.wait(1)


def _end_window(floor, before):
    """Close the betting of an even round by hand, and let any other window that is still open run out."""
    view = floor.look()
    if (view.status.phase, view.status.prompt) != (before.status.phase, before.status.prompt):
        return
    if view.status.phase == "betting" and view.status.round % 2 == 0:
        floor.ask(requests.CloseBetting(view.status.round))
    else:
        floor.wait(view.remaining_ms / 1000 + 0.01)
