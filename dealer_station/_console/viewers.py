"""Windows that show something: a voucher, a recalled round, and the shift's chart.

None opens the system's dialog for files or printing, through which anyone at the table could browse the machine.
"""

import re
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QRectF, QSize, QStandardPaths, Qt
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QPixmap
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo
from PySide6.QtSvgWidgets import QSvgWidget
from PySide6.QtWidgets import QDialog, QHBoxLayout, QListWidget, QListWidgetItem, QMenu, QVBoxLayout, QWidget

from _livebank.media import voucher_page
from _livebank.media.theme import FAINT, GOLD, RULE
from _livebank.private_files import write_private
from _livebank.wording import Voice
from dealer_station._books.pages import round_as_html, step_words
from protocol.replies import RoundRecord, Takings, Voucher

from .forms import button, plain_label
from .painting import box, face, words

_VOUCHER_INCHES = 156 / 25.4  # its printed width


class _Viewer(QDialog):
    def __init__(self, parent: QWidget, title: str, content: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.heading = plain_label(title)
        self.buttons = QHBoxLayout()
        self.heading.setWordWrap(True)
        self.buttons.addWidget(button("Close", self.accept))
        page = QVBoxLayout(self)
        page.addWidget(self.heading)
        page.addWidget(content, 1)
        page.addLayout(self.buttons)

    def place_below_banner(self, console: QWidget) -> None:
        """Cover the lower part of the console only. Play goes on, so the dealer must still see the instruction."""
        area = console.geometry()
        self.setGeometry(area.adjusted(40, area.height() * 36 // 100, -40, -10))

    def offer_to_save(self, name: str, text: str) -> None:
        """Add a button that saves `text` as the file `name`, in the folder `Livebank` of this account's documents."""

        def save() -> None:
            documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
            path = Path(documents, "Livebank", name)
            try:
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                write_private(path, text)
            except OSError as error:
                self.heading.setText(f"{path}: {error.strerror}")
            else:
                self.heading.setText(f"Saved as {path}")

        self.buttons.addWidget(button("Save as a page to print", save))


class VoucherViewer(_Viewer):
    """Shows a voucher, to be printed or saved."""

    def __init__(self, parent: QWidget, voucher: Voucher, voice: Voice) -> None:
        svg = voucher_page.voucher_svg(voucher, voice)
        picture = QSvgWidget()
        picture.load(QByteArray(svg.encode()))
        picture.setFixedSize(voucher_page.WIDTH, voucher_page.HEIGHT)
        super().__init__(parent, f"Voucher for {voice.money(voucher.cents)}", picture)
        self.voucher = voucher
        self._picture = picture
        self.offer_to_save(f"voucher-{voucher.serial}.svg", svg)
        self.buttons.addWidget(button("Print", self._choose_printer))

    def _choose_printer(self) -> None:
        printers = QPrinterInfo.availablePrinters()
        if not printers:
            self.heading.setText("This machine has no printer. Save the page, or write down the voucher's number.")
        elif len(printers) == 1:
            self._print_at(printers[0])
        else:
            menu = QMenu(self)
            for printer in printers:
                menu.addAction(printer.printerName(), partial(self._print_at, printer))
            menu.popup(self.mapToGlobal(self.rect().center()))

    def _print_at(self, chosen: QPrinterInfo) -> None:
        self.print_on(QPrinter(chosen))

    def print_on(self, printer: QPrinter) -> None:
        """Print the voucher at its true size, or at the paper's width if that is less."""
        width = min(printer.width(), _VOUCHER_INCHES * printer.resolution())
        with QPainter(printer) as painter:
            self._picture.renderer().render(
                painter, QRectF(0, 0, width, width * voucher_page.HEIGHT / voucher_page.WIDTH)
            )


class RecordViewer(_Viewer):
    """Shows a recalled round, step by step."""

    def __init__(self, parent: QWidget, record: RoundRecord) -> None:
        steps = QListWidget()
        super().__init__(parent, record.heading, steps)
        self.steps = steps
        steps.setIconSize(QSize(35, 49))
        steps.setWordWrap(True)
        for step in record.steps:
            seat = f"Seat {step.seat}: " if step.seat else ""
            item = QListWidgetItem(f"{step.time}   {seat}{step_words(step)}", steps)
            for card in step.cards:
                picture = QPixmap(70, 98)
                picture.fill(Qt.GlobalColor.transparent)
                with QPainter(picture) as painter:
                    face(card).render(painter)
                item.setIcon(QIcon(picture))
        self.heading.setText("  ·  ".join([record.heading, *(value for _, value in record.facts[:3])]))
        # The heading names the table, the round and any seat, so one saved round does not replace another.
        name = "-".join(re.findall(r"\w+", record.heading.lower()))
        self.offer_to_save(f"{name}.html", round_as_html(record))
        self.place_below_banner(parent)


class _Chart(QWidget):
    """A bar for each period's handle, and a narrower one for its win, which hangs down where the house lost."""

    def __init__(self, takings: Takings, voice: Voice) -> None:
        super().__init__()
        self._periods = takings.periods
        self._voice = voice

    def paintEvent(self, _: QPaintEvent) -> None:
        top = max(1, *(max(handle, win) for _, handle, win in self._periods))
        bottom = min(0, *(win for *_, win in self._periods))
        scale = (self.height() - 70) / (top - bottom)
        pitch = self.width() / len(self._periods)
        zero = 22 + top * scale
        with QPainter(self) as painter:
            box(painter, QRectF(0, zero, self.width(), 2), RULE, radius=0)
            for place, (label, handle, win) in enumerate(self._periods):
                left = place * pitch
                words(painter, QRectF(left, self.height() - 22, pitch - 6, 20), label, FAINT)
                if handle or win:
                    box(painter, QRectF(left + 4, zero, pitch - 8, -handle * scale).normalized(), "#3d5f99", radius=3)
                    box(
                        painter,
                        QRectF(left + pitch * 0.3, zero, pitch * 0.4, -win * scale).normalized(),
                        GOLD,
                        radius=3,
                    )
                    figure = QRectF(left, zero - max(handle, win) * scale - 20, pitch - 2, 18)
                    words(painter, figure, self._voice.money(handle).partition(".")[0])


class ChartViewer(_Viewer):
    """Shows the table's handle and win for each half hour."""

    def __init__(self, parent: QWidget, takings: Takings, voice: Voice) -> None:
        _, handles, wins = zip(*takings.periods, strict=True)
        handle = voice.money(sum(handles))
        win = voice.money(sum(wins))
        super().__init__(
            parent, f"The last ten hours: handle {handle} (wide bars), win {win} (narrow)", _Chart(takings, voice)
        )
        self.place_below_banner(parent)
