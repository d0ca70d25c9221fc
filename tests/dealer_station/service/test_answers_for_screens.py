"""What the station tells a console, a big screen and a player's history."""

from protocol import requests
from protocol._client import decode_update
from table_games import Dealt
from tests.virtual import Table


def play_a_win(table):
    table.deal("Ts 7d 9s Tc")
    for terminal in table.terminals.values():
        if terminal.session.offers():
            terminal.session.decide("stand")
    table.run()


def test_a_summary_counts_from_the_opening_and_agrees_with_the_days_report():
    table = Table(timing={"result_seconds": 0})
    table.command(requests.SignIn(), supervised=True)
    play_a_win(table)
    table.command(requests.Adjust(1, 1, 1_50, "Goodwill"), supervised=True)
    table.ask(1, requests.Tip(2_00))
    table.command(requests.ReverseBuyIn(3, 1000_00, "Wrong seat"), supervised=True)
    table.command(requests.CashOut(2, 1000_00))
    table.bet(main=5)
    table.command(requests.Close())
    table.command(requests.Open())
    table.command(requests.Void(2, "A card fell"), supervised=True)
    table.command(requests.Close())
    summary = table.command(requests.Summarise()).answer
    assert (summary.dealers, summary.rounds, summary.void_rounds) == (["Simulator"], 1, 1)
    assert (summary.handle_cents, summary.win_cents, summary.drop_cents) == (10_00, -11_50, 2000_00)
    assert (summary.paid_out_cents, summary.tips_cents) == (1000_00, 2_00)
    assert [table.day_report()[key] for key in ("handle", "win", "drop")] == ["10.00", "-11.50", "2000.00"]
    table.command(requests.Open())
    assert table.command(requests.Summarise()).answer.drop_cents == 0


def test_the_roster_has_those_who_are_on_the_staff_now():
    table = Table()
    for name, role in (("Noor", "dealer"), ("ada", "cashier"), ("Left", "dealer")):
        table.command(requests.AddStaff(name, role, "1234"))
    table.command(requests.RemoveStaff("left"))
    assert table.command(requests.Roster()).answer.members == [("ada", "cashier"), ("Noor", "dealer")]


def test_every_console_sees_a_buy_in_that_the_station_did_not_live_to_answer():
    table = Table()
    table.command(requests.BuyIn(2, 75_00), supervised=True)
    table.crash()
    table.run(40)
    view = table.look()
    last = view.seats[1].last_cash
    assert (last.kind, last.cents, last.staff) == ("buy-in", 75_00, "Simulator")
    assert 40_000 <= view.now_ms - last.at_ms < 42_000


def test_a_rounds_end_names_the_largest_net_wins_and_no_loss(monkeypatch):
    table = Table(timing={"result_seconds": 0})
    updates = []
    broadcast = table.network.broadcast
    monkeypatch.setattr(table.network, "broadcast", lambda data: updates.append(decode_update(data)) or broadcast(data))
    table.bet(1, main=10)
    table.bet(2, main=50, lucky_lucky=5)
    table.bet(3, main=5, lucky_lucky=25)
    play_a_win(table)
    [finished] = [update.finished for update in updates if update.finished]
    assert [(win.seat, win.cents, win.wager) for win in finished.best_wins] == [(2, 45_00, "main"), (1, 10_00, "main")]


def test_a_past_round_can_be_played_again_with_its_corrected_cards():
    table = Table(timing={"result_seconds": 0})
    table.deal("Ts 7d 8s")
    table.command(requests.Correct(1, 2, "9s"), supervised=True)
    table.deal("Tc")
    table.session.decide("stand")
    table.run()
    [past] = table.ask(1, requests.History()).answer.rounds
    assert [event.card for event in past.events if isinstance(event, Dealt)] == ["Ts", "7d", "9s", None]
    assert past.spec == table.game.spec
    assert table.game.replay(past.bets, past.events, past.actions).net_cents == 10_00


def test_each_sitting_has_its_own_number():
    table = Table()
    first = table.ask(1, requests.Ping()).account.sitting
    table.command(requests.BuyIn(1, 1_00))
    assert table.ask(1, requests.Ping()).account.sitting == first
    assert 0 < first != table.ask(1, requests.CashOut(1, 1001_00, "voucher")).account.sitting
