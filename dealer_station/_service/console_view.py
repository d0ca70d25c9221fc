"""What a console is told of its table."""

from dealer_station._state.state import State
from dealer_station._table.faults import open_fault
from dealer_station._table.instructions import instruction_for
from dealer_station._table.machine import allowed_commands
from protocol.replies import ConsoleView, Instruction, NextGame, ReaderHealth

from .live_table import LiveTable
from .seat_lists import Listed


def console_view(state: State, live: LiveTable, seats: Listed, now: float, now_ms: int) -> ConsoleView:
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
        seats=seats.rows,
        seats_version=seats.version,
        only_changed_seats=seats.is_partial,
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
