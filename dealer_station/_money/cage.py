"""The cage's registers: each seat's validator and printer, each person's drawer, and the days that are closed."""

from collections.abc import Iterable

from dealer_station._record.rows import DayRow, DrawerRow, PrinterRow, ValidatorRow

CageRow = ValidatorRow | PrinterRow | DrawerRow | DayRow


class CageRegisters:
    """Only `put` changes them."""

    def __init__(self, rows: Iterable[CageRow] = ()) -> None:
        self.validators: dict[int, ValidatorRow] = {}
        self.printers: dict[int, PrinterRow] = {}
        self.open_drawers: dict[str, DrawerRow] = {}  # by holder
        self.closed_days: set[str] = set()
        for row in rows:
            self.put(row)

    def put(self, row: CageRow) -> None:
        match row:
            case ValidatorRow():
                self.validators[row.seat] = row
            case PrinterRow():
                self.printers[row.seat] = row
            case DrawerRow() if row.is_open:
                self.open_drawers[row.holder] = row
            case DrawerRow():
                self.open_drawers.pop(row.holder, None)
            case DayRow() if row.closed_seq:
                self.closed_days.add(row.day)
            case DayRow():
                self.closed_days.discard(row.day)

    def validator(self, seat: int) -> ValidatorRow:
        return self.validators.get(seat) or ValidatorRow(seat)

    def printer(self, seat: int) -> PrinterRow:
        return self.printers.get(seat) or PrinterRow(seat)

    def vouchers_in_validators(self) -> dict[str, int]:
        """The account of each voucher whose ticket a validator has been told to stack, with that seat."""
        return {row.intent_voucher: row.seat for row in self.validators.values() if row.intent_voucher}
