"""Each fault with each of its remedies, and each kind of report from a reader."""

from floor import SUPERVISOR

from protocol import requests


def at_a_bee_shoe(floor):
    """At GameAce blackjack, with seats 1 and 2."""
    _in_the_burn(floor)
    _early_cards(floor)
    _unread_cards(floor)
    _dead_reader(floor)
    _cards_drawn_while_held(floor)
    _corrections(floor)
    _impossible_card(floor)
    _restart_and_void(floor)
    _empty_shoe(floor)


def _bet(floor):
    floor.bet(1, main=10, lucky_lucky=1)
    floor.bet(2, main=25, buster=2)


def _stand(floor):
    floor.decide("stand")
    floor.finish()


def _in_the_burn(floor):
    floor.ask(requests.NewShoe())
    floor.shoe.unplug()
    floor.remedy("reader_down", "burn")
    floor.shoe.plug()
    floor.ask(requests.NewShoe())
    floor.shoe.cable.write(b"[Game]<W0x21>\r\n[GameAlarm]<Alarm:E5 Cover Open>\r\n[Game]<Game>\r\n")
    floor.remedy("check_felt", "confirm")
    floor.remedy("unread_card", "burn")


def _early_cards(floor):
    _bet(floor)
    floor.draw("2c")
    floor.remedy("early_card", "burn")
    floor.deal("5s 7d 6h Tc 9c")
    floor.remedy("early_card", "keep")
    floor.decide("double")
    floor.finish()


def _unread_cards(floor):
    _bet(floor)
    floor.deal()
    floor.shoe.draw_unread("Ts")
    floor.remedy("unread_card", "rescan")
    floor.draw("Ts")
    floor.shoe.draw_unread("7d")
    floor.remedy("unread_card", "rescan")
    floor.remedy("rescanning", "enter", "7d")
    floor.ask(requests.NotRead(floor.look().status.draws))
    floor.remedy("unread_card", "enter", "9h")
    floor.shoe.draw_unread("Tc")
    floor.refused("forbidden", requests.Remedy(floor.look().fault.id, "enter", "Tc"))
    floor.remedy("unread_card", "enter", "Tc", SUPERVISOR)
    _stand(floor)


def _dead_reader(floor):
    _bet(floor)
    floor.deal("Js")
    floor.shoe.unplug()
    floor.remedy("reader_down", "enter", "8d")
    floor.shoe.plug()
    floor.remedy("check_felt", "missing")
    floor.remedy("unread_card", "enter", "Qh")
    floor.remedy("check_felt", "confirm")
    floor.draw("Kc")
    _stand(floor)


def _cards_drawn_while_held(floor):
    _bet(floor)
    floor.deal()
    floor.shoe.draw_unread("Ks")
    floor.draw("3c 9d")
    floor.remedy("unread_card", "enter", "Ks")
    floor.remedy("waiting_card", "burn")
    floor.remedy("waiting_card", "keep")
    floor.draw("8h Jc")
    floor.ask(requests.Pause())
    floor.ask(requests.Resume())
    _stand(floor)


def _corrections(floor):
    _bet(floor)
    floor.deal("7s 7d 2h Tc")
    floor.ask(requests.Correct(floor.round, 2, "7h", preview=True), SUPERVISOR)
    floor.ask(requests.Correct(floor.round, 2, "7h"), SUPERVISOR)
    _stand(floor)
    _bet(floor)
    floor.deal("Qs 6d 9h 8c")
    floor.decide("stand")
    floor.draw("2c 9s")
    floor.ask(requests.Correct(floor.round, 4, "6c"), SUPERVISOR)
    floor.remedy("surplus_card", "burn")
    floor.finish()
    floor.ask(requests.Adjust(floor.round - 1, 1, 10_00, "A goodwill payment"), SUPERVISOR)
    floor.ask(requests.Adjust(floor.round - 1, 2, -1_50, "Overpaid <by hand>"), SUPERVISOR)


def _impossible_card(floor):
    """Eight decks have eight tens of diamonds, and this shoe is said to give nine."""
    for _ in range(2):
        _bet(floor)
        floor.deal("Td Td Td Td")
        _stand(floor)
    _bet(floor)
    floor.deal("Td")
    floor.remedy("impossible_card", "enter", "Th", SUPERVISOR)
    floor.draw("8s 9c Kd")
    _stand(floor)


def _restart_and_void(floor):
    _bet(floor)
    floor.deal("4s Kh 6h Qc")
    floor.decide("double", 1)
    floor.start()
    floor.remedy("check_felt", "confirm")
    floor.refused("malformed", requests.Void(floor.round, " "), SUPERVISOR)
    floor.ask(requests.Void(floor.round, "A card fell on the floor"), SUPERVISOR)


def _empty_shoe(floor):
    floor.ask(requests.CutCard())
    _bet(floor)
    floor.deal("Jh 9d")
    floor.ask(requests.ShoeEmpty())
    floor.remedy("shoe_empty", "confirm")
    floor.ask(requests.ShoeEmpty())
    floor.remedy("shoe_empty", "refill")
    floor.draw("Qd 9s")
    _stand(floor)


def at_an_angel_eye_shoe(floor):
    """At casino war, with seats 1 and 2."""
    shoe = floor.shoe
    floor.ask(requests.NewShoe())
    floor.draw("2c")
    shoe.cable.write(shoe.twin.frame("P"))
    floor.bet(1, main=10, tie=1)
    floor.bet(2, main=20)
    floor.deal()
    shoe.draw_unread("Kh")
    floor.remedy("unread_card", "enter", "Kh")
    shoe.cable.write(shoe.twin.frame("E", 0x84))
    floor.remedy("check_felt", "confirm")
    shoe.draw_unreported("5d")
    shoe.cable.write(shoe.twin.frame("C"))
    floor.remedy("check_felt", "confirm")
    shoe.cable.write(shoe.twin.frame("S"))
    floor.remedy("check_felt", "confirm")
    floor.draw("5d")
    floor.finish()
