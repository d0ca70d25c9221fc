import pytest

from protocol import requests
from terminal_client._views.seating import ATTRACT_SECONDS, Seating
from tests.virtual import Table


@pytest.mark.parametrize(("game", "cards"), [("gameace-blackjack", 2), ("baccarat", 2)])
def test_only_an_empty_seat_that_is_left_alone_shows_the_attract_screen(game, cards):
    table = Table(game, notice="21 and over")
    seating = Seating(lambda request: None, table.seconds)
    seating.front.session = table.session
    table.skip(ATTRACT_SECONDS)
    assert not seating.attract.title
    table.ask(1, requests.CashOut(1, 1000_00, "voucher"))
    assert "21 and over" in seating.attract.notice
    assert len(seating.attract.cards) == cards
    assert (seating.wake(), seating.attract.title) == (True, "")
