"""A voucher, to be printed or saved."""

from functools import partial

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo
from PySide6.QtSvg import QSvgRenderer

from _livebank.media.voucher_page import HEIGHT, WIDTH, voucher_svg
from _livebank.wording import Voice
from dealer_station._console.key import GO, Key
from dealer_station._console.panels import BODY, SIDE, Panel
from dealer_station._console.stage import cells, put
from protocol.replies import Voucher

from .saving import save_page

_VOUCHER_INCHES = 156 / 25.4  # its printed width
_MOST_PRINTERS = 3


class VoucherViewer(Panel):
    """Shows a voucher, with a key for each printer. It never opens the system's dialog for printing."""

    def __init__(self, voucher: Voucher, voice: Voice, *, is_duplicate: bool = False) -> None:
        super().__init__(f"Voucher for {voice.money(voucher.cents)}")
        self.voucher = voucher
        svg = voucher_svg(voucher, voice, is_duplicate=is_duplicate)
        self._picture = QSvgRenderer(QByteArray(svg.encode()), self)
        save = partial(save_page, f"voucher-{voucher.serial}.svg", svg)
        keys = [*self._print_keys(), Key("Save as a page to print", lambda: self.heading.present(save()))]
        for key, place in zip(keys, cells(SIDE.adjusted(0, 0, 0, -62), 1, _MOST_PRINTERS + 1), strict=False):
            put(key, self, place)
        self.add_close_key()

    @property
    def must_stay(self) -> bool:
        """The station keeps no copy of its number."""
        return True

    def _print_keys(self) -> list[Key]:
        printers = sorted(QPrinterInfo.availablePrinters(), key=lambda printer: not printer.isDefault())
        if not printers:
            advice = "This machine has no printer. Save the page, or write down the voucher's number."
            return [Key("Print", partial(self.heading.present, advice))]
        return [
            Key("Print", partial(self._print_at, printer), GO, caption=printer.printerName())
            for printer in printers[:_MOST_PRINTERS]
        ]

    def _print_at(self, chosen: QPrinterInfo) -> None:
        self.print_on(QPrinter(chosen))
        self.heading.present(f"Sent to {chosen.printerName()}")

    def print_on(self, printer: QPrinter) -> None:
        """Print the voucher at its true size, or at the paper's width if that is less."""
        width = min(printer.width(), _VOUCHER_INCHES * printer.resolution())
        with QPainter(printer) as painter:
            self._picture.render(painter, QRectF(0, 0, width, width * HEIGHT / WIDTH))

    def paint(self, painter: QPainter, area: QRectF) -> None:
        super().paint(painter, area)
        page = QRectF(0, 0, BODY.height() * WIDTH / HEIGHT, BODY.height())
        page.moveCenter(BODY.center())
        self._picture.render(painter, page)
