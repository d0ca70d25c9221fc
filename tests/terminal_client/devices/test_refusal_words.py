"""The station refuses in English. A player reads the same refusal, with its values, in their own language."""

import pytest

from hw_sim._devices.paper import Banknote
from protocol import requests
from protocol.replies import Refusal
from table_games import Reason
from terminal_client._devices.id003 import State
from terminal_client._qt.translation import voice_for
from terminal_client._session.refusals import refusal_text
from tests.terminal_client.devices.cash_seat import CashSeat
from tests.terminal_client.devices.test_note_intake import bring_to


def told(text, currency="USD"):
    return [voice_for(language, currency).render(text) for language in ("es", "zh")]


def test_a_note_that_is_too_large_comes_back_with_the_limit():
    seat = CashSeat()
    seat.command(requests.FitValidator(1, 20_00, 100_00))
    seat.feed(Banknote(50_00))
    assert told(seat.devices.notice.text) == [
        "El billete más alto que se acepta es de 20,00\xa0$",
        "可接收的最大面额为$20.00",
    ]


@pytest.mark.parametrize("currency", ["EUR", "CHF", "HKD"])
def test_the_limit_is_read_whatever_its_sign_and_size(currency):
    message = f"The largest note that is taken is {voice_for('en', currency).money(1000_50)}"
    spanish, _ = told(refusal_text(Refusal(Reason.OVER_LIMIT, message)), currency)
    assert spanish.endswith(f"es de {voice_for('es', currency).money(1000_50)}")


def test_an_expired_ticket_comes_back_with_its_date():
    seat = CashSeat(table={"cage": {"voucher_days": 1}})
    ticket = seat.new_ticket()
    seat.table.skip(2 * 86_400)
    seat.feed(ticket)
    date = seat.devices.notice.text.split()[-1]
    assert seat.devices.notice.text == f"That ticket expired on {date}"
    assert told(seat.devices.notice.text) == [f"Ese ticket caducó el {date}", f"该票券已于{date}过期"]


@pytest.mark.parametrize("days", [0, 30])
def test_the_station_says_voucher_and_the_player_reads_ticket(days):
    seat = CashSeat(table={"cage": {"voucher_days": days} if days else {}})
    refusal = seat.table.ask(1, requests.Redeem("0" * 18)).refusal
    assert refusal.message.startswith("That voucher has been redeemed")
    assert refusal_text(refusal) == refusal.message.replace("voucher", "ticket")
    assert told(refusal_text(refusal))[0].startswith("Ese ticket ya se canjeó")


def test_a_ticket_that_is_on_its_way_in_is_refused_with_its_seat():
    seat = CashSeat()
    ticket = seat.new_ticket()
    bring_to(seat, State.STACKING, ticket)
    refusal = seat.table.ask(1, requests.Redeem(ticket.number)).refusal
    assert told(refusal_text(refusal))[0] == "Ese ticket está en el billetero del asiento 1"


def test_a_note_of_another_currency_is_refused_with_the_stations():
    refusal = CashSeat().table.ask(1, requests.OfferNote(intent="ab" * 8, cents=10_00, currency="EUR")).refusal
    assert told(refusal_text(refusal))[0] == "Solo se aceptan billetes en USD"


def test_words_that_the_terminal_does_not_know_are_told_by_their_reason():
    text = refusal_text(Refusal(Reason.OVER_LIMIT, "A later station's {words}"))
    assert (text, *told(text)) == ("A later station's {words}", "Eso supera el límite", "已超过限额")
