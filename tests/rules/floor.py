"""A station in memory with every kind of key and staff, and a way to have each command carried out there."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import msgspec
import pytest
import tomli_w

from dealer_station._service.handlers import HANDLERS
from hw_sim._faults.virtual import OWNER, _config_of, key_of
from protocol import requests
from tests import sql
from tests.rules.samples import name_of, sample
from tests.virtual import Table

PIN = "1234"
STAFF = {"Dee": "dealer", "Off": "dealer", "Cas": "cashier", "Sue": "supervisor", "Gone": "supervisor"}
KEYS = {"seat": key_of(1), "owner": OWNER} | {role: role.ljust(40) for role in ("console", "display", "pairing")}
_TABLE = {"timing": {"confirm_results": True}, "money": {"hand_pay_above": "100.00"}}


class Floor(Table):
    """Dee is signed in at table 1, and nobody at table 2. Seat 1 has played round 1, and seat 2 has left a voucher."""

    def __init__(self, folder):
        self.folder = folder
        self._sent = 0
        super().__init__(**_TABLE)
        self._other_configs = [_config_of({"number": 2, "game": "casino-war"})]
        self._cables["2"] = type(self._cables["1"])(self._other_configs[0], self.seconds, self._random)
        self.crash()
        for name, role in STAFF.items():
            self.command(requests.AddStaff(name, role, PIN))
        self.command(requests.RemoveStaff("Gone"))
        self.command(requests.Enrol(KEYS["console"]))
        self.command(requests.Enrol(KEYS["display"], display=True))
        self.command(requests.Enrol(KEYS["pairing"], 4, pairing=True))
        self.do(requests.SignIn(), "Dee")
        self.run(2)
        self.deal("As 9h Ks 9c")
        self.do(requests.ConfirmResult(1))
        self.stop_terminals()
        self.voucher = self.do(requests.CashOut(2, 1000_00, "voucher"), role="console").answer
        self.do(requests.FitValidator(1, 100_00, 1000_00))
        self._whole = sql.snapshot(self)
        self._began_at = self.seconds()

    def start_over(self):
        sql.restore(self, self._whole)
        self._now = self._began_at
        self._clock_error_seconds = 0
        self.store.crash_at = []
        self.network.waiting.clear()
        self.crash()
        self.turn()
        return self

    @property
    def state(self):
        return self.station.state

    def request(self, body, staff="Sue", table="1", pin=PIN):
        self._sent += 1
        approval = requests.Approval(staff, pin) if staff else None
        return requests.Request(requests.VERSION, f"rule {self._sent}", body, table, approval)

    def reply_to(self, role, request):
        [reply] = self.replies_to(KEYS[role], request)
        return reply

    def do(self, body, staff="Sue", role=""):
        """Have a request carried out, from the first kind of key that may send it."""
        role = role or HANDLERS[type(body)].senders[0]
        reply = self.reply_to(role, self.request(body, staff if role in ("console", "owner") else None))
        assert not reply.refusal, (body, reply.refusal)
        return reply

    def play(self, cards="", cents=10_00):
        """Have seat 1 bet in round 2, and deal these cards."""
        self.do(requests.PlaceBets(2, {"main": cents}, self.look().status.rules))
        if cards:
            self.do(requests.CloseBetting(2))
            self.deal(cards)

    def acceptable(self, kind, role):
        """Put the floor in a state for it, and return a request that will be carried out if that key sends it."""
        body = RECIPES[kind](self) if kind in RECIPES else sample(kind)
        return self.request(body, "Sue" if role in ("console", "owner") else None)


def require_carried_out(request, reply):
    if reply.refusal:
        name = name_of(type(request.body))
        pytest.fail(f"{name} was refused: {reply.refusal.message}. Add a way to have it taken to RECIPES in {__file__}")


def _after(*steps):
    """A recipe. Each step is a request or a function of the floor, and the last gives the request that is wanted."""

    def recipe(floor):
        *before, last = steps
        for step in before:
            step(floor) if callable(step) else floor.do(step)
        return last(floor) if callable(last) else last

    return recipe


def _playing(cards="", cents=10_00):
    return lambda floor: floor.play(cards, cents)


def _today(floor, days_ago=0):
    return f"{datetime.fromtimestamp(floor._time_of_day(), UTC) - timedelta(days=days_ago):%Y-%m-%d}"


def _restart_with_clock_out_by(seconds):
    def restart(floor):
        floor._clock_error_seconds = seconds
        floor.crash()
        floor.turn()

    return restart


def _favour_the_player(floor):
    setup = msgspec.structs.replace(floor.state.tables["1"].setup, favours=["main favours the player"])
    floor.station._give_setup("1", setup, reloaded=True)


def _give_table_a_file(floor):
    table = floor.station.tables["1"]
    table.config = replace(table.config, path=floor.folder / "table.toml")
    table.config.path.write_text(tomli_w.dumps(table.config.document))


def _cut_card_shoe(floor):
    setup = floor.state.tables["1"].setup
    shoe = msgspec.structs.replace(setup.shoe, shuffle="cut-card")
    floor.station._give_setup("1", msgspec.structs.replace(setup, shoe=shoe), reloaded=True)
    floor.do(requests.NewShoe())


def _cash_out(floor):
    return requests.CashOut(1, floor.state.ledger.credit(1), "voucher")


def _serial(floor):
    return floor.state.cage.printer(1).serial


_NOTE = requests.OfferNote("x", 20_00, "USD")
_TICKET_OWED = (requests.DeviceStates(printer="ready"), lambda floor: floor.do(_cash_out(floor)))
_AT_A_PROMPT = _playing("Ts 9h 6s 9c")

# For each command that the floor would refuse as `sample` builds it.
RECIPES = {
    requests.PlaceBets: _after(lambda floor: requests.PlaceBets(2, {"main": 10_00}, floor.look().status.rules)),
    requests.Decide: _after(_AT_A_PROMPT, lambda floor: requests.Decide(2, floor.look().status.prompt, "double")),
    requests.CloseBetting: _after(_playing(), requests.CloseBetting(2)),
    requests.ConfirmResult: _after(_playing("Ah 8h Kh 8c"), requests.ConfirmResult(2)),
    requests.CutCard: _after(_cut_card_shoe, requests.CutCard()),
    requests.ShoeEmpty: _after(_playing("Ts"), requests.ShoeEmpty()),
    requests.NotRead: _after(_playing("Ts"), lambda floor: requests.NotRead(floor.look().status.draws)),
    requests.Remedy: _after(
        _playing("Ts"), requests.ShoeEmpty(), lambda floor: requests.Remedy(floor.look().fault.id, "refill")
    ),
    requests.Correct: _after(_AT_A_PROMPT, requests.Correct(2, 0, "5s")),
    requests.Void: _after(_AT_A_PROMPT, requests.Void(2, "why")),
    requests.SignOut: _after(requests.Close(), requests.SignOut()),
    requests.Override: _after(_favour_the_player, lambda floor: requests.Override(floor.look().next_game.rules, "why")),
    requests.Reload: _after(_give_table_a_file, requests.Reload()),
    requests.ChangeTable: _after(requests.ChangeTable("casino-war")),
    requests.Redate: _after(
        _restart_with_clock_out_by(86_400), _restart_with_clock_out_by(0), lambda floor: requests.Redate(_today(floor))
    ),
    requests.CloseDay: _after(
        _restart_with_clock_out_by(3 * 86_400), lambda floor: requests.CloseDay(_today(floor, 2))
    ),
    requests.ReverseBuyIn: _after(requests.ReverseBuyIn(1, 1000_00, "why")),
    requests.CashOut: _cash_out,
    requests.Redeem: lambda floor: requests.Redeem(floor.voucher.number),
    requests.Reprint: lambda floor: requests.Reprint(floor.voucher.serial),
    requests.CancelVoucher: lambda floor: requests.CancelVoucher(floor.voucher.serial, "why"),
    requests.HandPay: _after(_playing("Ah 8h Kh 8c", 100_00), requests.ConfirmResult(2), requests.HandPay(1, 150_00)),
    requests.SetLimits: _after(requests.SetLimits(10_00, 1)),
    requests.OfferNote: _after(_NOTE),
    requests.OfferTicket: lambda floor: requests.OfferTicket("x", floor.voucher.number),
    requests.NoteStacked: _after(_NOTE, requests.NoteStacked("x")),
    requests.NoteReturned: _after(_NOTE, requests.NoteReturned("x")),
    requests.SettleNote: _after(_NOTE, requests.SettleNote(1, "x", 20_00, "why")),
    requests.DeviceStates: _after(requests.DeviceStates("fault", "jammed", "fault", "no paper")),
    requests.FetchTicket: _after(*_TICKET_OWED, lambda floor: requests.FetchTicket(_serial(floor))),
    requests.TicketPrinted: _after(*_TICKET_OWED, lambda floor: requests.TicketPrinted(_serial(floor))),
    requests.CountBox: _after(requests.PullBox(1), requests.CountBox(1, [])),
    requests.FillDrawer: _after(lambda floor: floor.do(requests.OpenDrawer(0), "Cas"), requests.FillDrawer("Cas", 1)),
    requests.CloseDrawer: _after(requests.OpenDrawer(0), requests.CloseDrawer(0)),
    requests.PayTips: _after(requests.Tip(1_00), requests.PayTips("Dee", 1_00)),
    requests.ReleaseFootage: _after(requests.HoldFootage(1, "why"), requests.ReleaseFootage(1, "why")),
    requests.HandOver: _after(lambda floor: floor.station.leadership.standbys.append("b"), requests.HandOver()),
    requests.Revoke: _after(requests.Revoke(seat=3)),
    requests.AddStaff: _after(requests.AddStaff("New", "dealer", PIN)),
    requests.RemoveStaff: _after(requests.RemoveStaff("Off")),
}
