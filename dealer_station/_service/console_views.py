"""What a console is told of its table."""

from dealer_station._access.clients import Client
from dealer_station._table.faults import open_fault
from dealer_station._table.instructions import instruction_for
from dealer_station._table.play import Play
from protocol.replies import ConsoleView, NextGame, ReaderHealth, SeatRow

from .floor import Floor
from .running_table import RunningTable


class ConsoleViews:
    def __init__(self, floor: Floor) -> None:
        self._floor = floor
        self._rows: dict[str, tuple[int, set[int], list[SeatRow]]] = {}

    def of(self, table: RunningTable, online: set[int], now: float) -> ConsoleView:
        play, reader = table.play, table.config.reader
        shoe, intake = play.carry.shoe, play.carry.intake
        return ConsoleView(
            name=play.setup.name,
            spec=play.setup.spec,
            status=table.status,
            remaining_ms=table.remaining_ms(now),
            events=table.events(),
            cards=play.cards,
            waiting_cards=intake.waiting_cards,
            instruction=instruction_for(play),
            fault=open_fault(play),
            seats=self._seat_rows(table, online),
            reader=ReaderHealth(
                reader.port, reader.protocol, intake.reader_up, table.reader_detail, table.events_heard
            ),
            shoe_left=max(0, shoe.size - shoe.drawn),
            cut_card_shoe=play.setup.shuffle == "cut-card",
            confirm_results=play.setup.timing.confirm_results,
            worst_case_cents=play.exposure.worst_cents,
            max_payout_cents=play.setup.risk.max_payout,
            currency=play.setup.currency,
            next_game=NextGame(
                play.next_rules, table.reloading, table.reload_failure or play.why_barred(play.next_setup)
            ),
        )

    def _seat_rows(self, table: RunningTable, online: set[int]) -> list[SeatRow]:
        """A console asks five times a second, and on most of those nothing has happened."""
        floor, ledger = self._floor, self._floor.ledger
        if (kept := self._rows.get(table.config.id)) and kept[:2] == (floor.store.length, online):
            return kept[2]
        rows = [
            self._seat_row(table.play, client, client.id in online and not client.revoked)
            for seat, client in sorted(floor.clients.latest.items())
            if not client.revoked or ledger.credit(seat) or ledger.hand_pay(seat) or floor.staked(seat)
        ]
        self._rows[table.config.id] = floor.store.length, online, rows
        return rows

    def _seat_row(self, play: Play, client: Client, online: bool) -> SeatRow:
        number, ledger, calling = client.seat, self._floor.ledger, self._floor.sittings[client.seat].calling
        deciding, last_action, net_cents = False, "", None
        if play.round and (seat := play.round.seats.get(number)):
            path = seat.path
            deciding, last_action = bool(path.prompt), path.actions[-1] if path.actions else ""
            net_cents = None if path.live else seat.net_cents
        credit, staked, due = ledger.credit(number), play.purse.held.get(number, 0), ledger.hand_pay(number)
        return SeatRow(number, online, client.locked, credit, staked, deciding, last_action, net_cents, due, calling)
