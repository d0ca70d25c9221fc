"""The requests that are journaled: those that change something, or were refused the chance to."""

from dataclasses import replace as with_fields
from typing import get_args

from msgspec.structs import replace

from _livebank.settings import naming, read_toml
from _livebank.wording import say
from dealer_station._access.clients import Client
from dealer_station._records import Input, Outcome, TableInput
from dealer_station._setup.one_kind_of_money import check_reload
from dealer_station._setup.table_file import table_from
from dealer_station._storage.store import Origin
from protocol import requests
from protocol.replies import Refusal, Settled
from table_games import Reason, Refused, SettingsError
from table_games._engine import net_by_wager

from .floor import Floor, salt_for
from .running_table import RunningTable

_FOR_THE_TABLE = frozenset(get_args(TableInput))


def carry_out(floor: Floor, client: Client, table: RunningTable, request: requests.Request) -> tuple[Outcome, bool]:
    """The request's outcome, and whether it is that of an earlier copy."""
    body = request.body
    recorded = replace(body, pin="") if type(body) is requests.AddStaff else body
    if first := floor.store.first_answer(client.id, request.id):
        if first[0].body != recorded:
            raise Refused(Reason.REPEATED, "That request id has been used for something else")
        return first[1], True
    entry = Input(recorded, client.seat, floor.spendable(client.seat))
    try:
        if type(body) is requests.PlaceBets:
            if body.bets and (barred := floor.why_barred(client)):
                raise Refused(Reason.LOCKED, barred)
            floor.adjusted.pop(client.seat, None)
        elif client.role in ("console", "owner"):
            dealer, owner = table.play.carry.dealer, client.role == "owner"
            staff, supervised = floor.staff.authorise(request, dealer, owner, floor.now_ms())
            entry = replace(entry, staff=staff, supervised=supervised, salt=salt_for(body))
        if type(body) in _FOR_THE_TABLE:
            return floor.apply(table, entry, client.id, request.id), False
        now_ms = floor.now_ms()
        outcome = _money(floor, client, table, body, now_ms) or _admin(floor, client, table, body, now_ms)
    except Refused as refused:
        outcome = Outcome(refusal=Refusal(refused.reason, refused.message))
    round_ = body.round if isinstance(body, requests.Adjust | requests.Report) else 0
    floor.record(Origin(floor.journal_ms(), table.config.id, round_, client.id, request.id), entry, outcome)
    if outcome.refusal:
        return outcome, False
    if isinstance(body, requests.Reload):
        floor.take_up_setups()
    elif not client.seat and (seat := getattr(body, "seat", None)):
        floor.announce(table, refresh_seat=seat)
    return outcome, False


def _money(floor: Floor, client: Client, table: RunningTable, body: requests.Body, now_ms: int) -> Outcome | None:
    cashier = floor.cashier
    match body:
        case requests.BuyIn():
            floor.clients.at(body.seat)
            return cashier.buy_in(body)
        case requests.ReverseBuyIn():
            return cashier.reverse(body, table.config.id)
        case requests.CashOut():
            if client.seat and (body.seat, body.to) != (client.seat, "voucher"):
                raise Refused(Reason.FORBIDDEN, "A terminal can cash out only its own seat, to a voucher")
            if client.seat and not body.cents:
                raise Refused(Reason.NO_CREDIT, say("There is no credit to cash out"))
            floor.adjusted.pop(body.seat, None)
            return cashier.cash_out(body, bool(floor.staked(body.seat)), now_ms, table.play.setup.day)
        case requests.Redeem():
            return cashier.redeem(body.number, client.seat)
        case requests.Reprint():
            return cashier.reprint(body.serial)
        case requests.HandPay():
            return cashier.hand_pay(body)
        case requests.Tip():
            return cashier.tip(client.seat, body.cents, table.play.carry.dealer)
        case requests.Adjust():
            outcome = cashier.adjust(body, table.config.id)
            floor.adjusted[body.seat] += body.cents
            return outcome
    return None


def _admin(floor: Floor, client: Client, table: RunningTable, body: requests.Body, now_ms: int) -> Outcome:
    clients = floor.clients
    match body:
        case requests.Report():
            outcome = Outcome(answer=settled(floor, client, table, body))
            client.mismatches += 1
            clients.save(client)
            return outcome
        case requests.SetLimits():
            funds = floor.ledger.credit(client.seat) + floor.staked(client.seat)
            floor.sittings.set_limits(client.seat, body, funds, now_ms)
        case requests.Call():
            floor.sittings.call(client.seat, True)
        case requests.Attended():
            floor.sittings.call(body.seat, False)
        case requests.Unlock():
            clients.at(body.seat).mismatches = 0
            clients.save(clients.at(body.seat))
        case requests.Enrol():
            clients.admit(body, now_ms)
        case requests.Pair():
            floor.outbox.revoked |= clients.pair(client, body.key)
        case requests.Revoke():
            clients.revoke(body)
            floor.outbox.revoked = True
        case requests.AddStaff():
            floor.staff.add(body)
        case requests.RemoveStaff():
            floor.staff.remove(body.name)
        case requests.Reload():
            _reload(floor, table)
    return Outcome()


def _reload(floor: Floor, table: RunningTable) -> None:
    old = table.config
    if not old.path:
        raise Refused(Reason.NOT_NOW, "This table has no table file")
    try:
        with naming(old.path):
            new = table_from(read_toml(old.path), old.path, old)
        check_reload(floor.store, new, floor.tables)
    except SettingsError as error:
        raise Refused(Reason.MALFORMED, str(error)) from None
    if new != with_fields(old, setup=new.setup):
        raise Refused(Reason.NOT_NOW, "A change of number or of [reader] needs a restart of the station")
    table.config, table.reloading = new, True


def settled(floor: Floor, client: Client, table: RunningTable, report: requests.Report) -> Settled:
    played = table.just_played(report.round, client.seat)
    if not (played := played or floor.store.archive.seat_round(table.config.id, report.round, client.seat)):
        raise Refused(Reason.UNKNOWN, f"This seat has no part in a final round {report.round}")
    return Settled(net_by_wager(played.results))
