"""What a console is told of its table."""

from typing import cast

from dealer_station._access.keys import is_locked
from dealer_station._record.rows import KeyRow
from dealer_station._state.state import State
from dealer_station._table.faults import open_fault
from dealer_station._table.instructions import instruction_for
from dealer_station._table.machine import allowed_commands
from dealer_station._table.state import TableState
from protocol.replies import ConsoleView, DevicesRow, Instruction, LastCash, NextGame, ReaderHealth, SeatRow
from protocol.requests import Condition

from .live_table import LiveTable
from .seat_account import SeatAccounts, intent_of


def console_view(
    state: State, live: LiveTable, accounts: SeatAccounts, online: set[int], now: float, now_ms: int
) -> ConsoleView:
    """`online` are the ids of the keys that have been heard from lately."""
    table = live.state
    reader = live.config.reader
    shoe = table.carry.shoe
    intake = table.carry.intake
    warning = live.reload_failure or table.why_barred(table.next_setup)
    return ConsoleView(
        name=table.setup.name,
        spec=table.setup.spec,
        status=live.status,
        remaining_ms=live.remaining_ms(now),
        events=live.events(),
        cards=table.cards,
        waiting_cards=intake.waiting_cards,
        instruction=_instruction(live, now),
        fault=open_fault(table),
        seats=seat_rows(state, live, accounts, online),
        reader=ReaderHealth(reader.port, reader.protocol, intake.reader_up, live.reader_detail, live.events_heard),
        shoe_left=max(0, shoe.size - shoe.drawn),
        cut_card_shoe=table.setup.shuffle == "cut-card",
        confirm_results=table.setup.timing.confirm_results,
        worst_case_cents=table.exposure.worst_cents,
        max_payout_cents=table.setup.risk.max_payout,
        currency=table.setup.currency,
        next_game=NextGame(table.next_rules, live.is_reloading, warning),
        allowed=allowed_commands(table),
        now_ms=max(now_ms, state.latest_ms),
        changed=table.next_setup.change is not None,
        camera=live.camera.health(now) if live.config.camera else None,
    )


def _instruction(live: LiveTable, now: float) -> Instruction:
    video = live.video(now)
    if video and video.awaited and not live.fault and not live.status.paused:
        trouble = live.camera.health(now).trouble
        return Instruction("WAIT: no video", f"Betting opens when the camera is back: {trouble}.", "wait")
    return instruction_for(live.state, is_turning=live.turning is not None)


def seat_rows(state: State, live: LiveTable, accounts: SeatAccounts, online: set[int]) -> list[SeatRow]:
    """They are kept, since a console asks five times a second, and on most of those nothing has happened."""
    moment = (state.seq, online)
    if live.seat_rows[0] != moment:
        rows = [
            _seat_row(
                state,
                live.state,
                terminal,
                accounts.last_cash.get(seat),
                terminal.id in online and not terminal.revoked,
            )
            for seat, terminal in sorted(state.keys.latest.items())
            if not terminal.revoked or state.ledger.credit(seat) or state.ledger.hand_pay(seat) or state.staked(seat)
        ]
        live.seat_rows = (moment, rows)
    return live.seat_rows[1]


def _seat_row(state: State, table: TableState, terminal: KeyRow, last_cash: LastCash | None, online: bool) -> SeatRow:
    number = terminal.seat
    playing = table.round.seats.get(number) if table.round else None
    return SeatRow(
        seat=number,
        online=online,
        locked=is_locked(terminal),
        credit_cents=state.ledger.credit(number),
        staked_cents=table.purse.held.get(number, 0),
        deciding=bool(playing and playing.prompt),
        last_action=playing.actions[-1] if playing and playing.actions else "",
        net_cents=playing.net_cents if playing and not playing.live else None,
        hand_pay_cents=state.ledger.hand_pay(number),
        calling=bool(state.sittings[number].calling),
        last_cash=last_cash,
        devices=_devices_row(state, number),
    )


def _devices_row(state: State, seat: int) -> DevicesRow | None:
    if seat not in state.cage.validators and seat not in state.cage.printers:
        return None
    validator = state.cage.validator(seat)
    printer = state.cage.printer(seat)
    return DevicesRow(
        validator=cast(Condition, validator.condition),
        validator_detail=validator.detail,
        printer=cast(Condition, printer.condition),
        printer_detail=printer.detail,
        note_limit_cents=validator.note_limit_cents,
        day_limit_cents=validator.day_limit_cents,
        intent=intent_of(validator),
        unprinted_serial=printer.serial,
        has_box_to_count=bool(validator.pulled_box),
    )
