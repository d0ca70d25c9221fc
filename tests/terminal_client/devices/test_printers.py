from dataclasses import replace

import pytest

from hw_sim._devices.cash_lines import MemoryLine
from hw_sim._devices.printer_twins import PRINTER_TWINS, PrinterBehaviour
from terminal_client._devices.escpos import EscPos
from terminal_client._devices.printer_host import PRINTER_LANGUAGES, JobEnd, Outcome, PrinterHost
from terminal_client._devices.printer_language import PrinterStatus
from terminal_client._devices.tcl import Tcl
from terminal_client._devices.ticket import Ticket

TICKET = Ticket(
    number="011234567890123456",
    serial=42,
    cents=1234_50,
    currency="USD",
    date="2026-03-01",
    time="21:05:09",
    expiry="2026-03-31",
    venue="Casino Señorial",
    address=("1 High Street", "Reno"),
    machine="Seat 3",
)
WORDS = "ONE THOUSAND TWO HUNDRED THIRTY-FOUR US DOLLARS AND 50/100"
each_language = pytest.mark.parametrize("language", PRINTER_LANGUAGES)


class Bench:
    def __init__(self, language="tcl", **behaviour):
        self.now = 0.0
        self.twin = PRINTER_TWINS[language](lambda: self.now, PrinterBehaviour(**behaviour))
        self.line = MemoryLine(self.twin)
        self.host = PrinterHost(PRINTER_LANGUAGES[language]())

    def run(self, seconds=30):
        for _ in range(round(seconds * 10)):
            self.now += 0.1
            if end := self.host.receive(self.line.read(), self.now):
                return end
            self.line.write(self.host.next_bytes(self.now))
        return None

    def print(self, ticket=TICKET, seconds=30):
        self.host.start(ticket, self.now)
        return self.run(seconds)


@pytest.mark.parametrize(
    ("cents", "currency", "words", "figures"),
    [
        (5, "USD", "ZERO US DOLLARS AND 05/100", "$0.05"),
        (1_00, "EUR", "ONE EURO AND 00/100", "EUR 1.00"),
        (119_99, "GBP", "ONE HUNDRED NINETEEN BRITISH POUNDS AND 99/100", "GBP 119.99"),
        (2_000_040_00, "USD", "TWO MILLION FORTY US DOLLARS AND 00/100", "$2,000,040.00"),
        (1234_50, "USD", WORDS, "$1,234.50"),
    ],
)
def test_an_amount_is_in_words_and_figures(cents, currency, words, figures):
    ticket = replace(TICKET, cents=cents, currency=currency)
    assert (ticket.words, ticket.figures) == (words, figures)


def test_a_tcl_job_has_the_seventeen_fields_of_the_template():
    assert Tcl().job(TICKET).decode() == (
        "^P|0|1|01-1234-5678-9012-3456|Casino Senorial|1 High Street|Reno|||01-1234-5678-9012-3456|2026-03-01|21:05:09|"
        f"TICKET # 0042|{WORDS}||$1,234.50||2026-03-31|Seat 3|011234567890123456|^"
    )


def test_an_escpos_job_has_an_itf_barcode_and_ends_with_a_cut():
    job = EscPos().job(TICKET)
    assert bytes.fromhex("1D 48 00 1D 6B 46 12") + b"011234567890123456" in job
    assert job.endswith(bytes.fromhex("1D 56 00"))


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        (b"*S|0|GURUSAG18|@|@|@|@|@|P#8000|*", PrinterStatus(number_printed=False)),
        (b"*S|0|GURUSAG18|P|P|@|@|@|P0|*", PrinterStatus(("unknown library item",), number_printed=False)),
        (b"*S|0|V|T|@|@|P0|*", PrinterStatus(("paper out",))),
        (b"*S|0|V|`|@|H|A|p|P0|*", PrinterStatus((), True, True, True, True)),
        (b"*S|0|V|@|@|@|@|||P0|*", PrinterStatus(("printer open",), busy=True, number_printed=True)),
    ],
)
def test_a_tcl_status_is_read_whole_and_byte_by_byte_among_noise(answer, status):
    stream = b"\0*S|0|" + answer + b"\r\n*" + answer + b"*S|"
    decoder = Tcl()
    assert Tcl().feed(stream) == [status, status]
    assert [status for byte in stream for status in decoder.feed(bytes([byte]))] == [status, status]


def test_an_escpos_status_needs_both_answers():
    decoder = EscPos()
    assert decoder.feed(b"\x12\xff\x00") == []
    decoder.query()
    assert decoder.feed(b"\x1a\x72\x12\x1e\x1a\x12") == [
        PrinterStatus(("paper out",)),
        PrinterStatus(paper_low=True),
        PrinterStatus(("offline",)),
    ]


@each_language
def test_a_ticket_has_every_field_and_only_a_duplicate_says_so(language):
    bench = Bench(language)
    assert bench.print() == bench.print(replace(TICKET, duplicate=True)) == JobEnd(Outcome.PRINTED)
    first, second = bench.twin.printed
    assert (first.number, first.is_duplicate, second.is_duplicate) == (TICKET.number, False, True)
    assert first.lines[0] == "01-1234-5678-9012-3456"
    for field in ("Senorial", "Reno", "2026-03-01", "21:05:09", "0042", WORDS, "$1,234.50", "2026-03-31", "Seat 3"):
        assert field in " ".join(first.lines)


@each_language
def test_what_someone_typed_is_never_a_command(language):
    bench = Bench(language)
    assert (
        bench.print(replace(TICKET, venue="A|^^r|^*~\x1dV\0\x1b@\n赌\uff22\uff5c", machine="|" * 99)).outcome
        == Outcome.PRINTED
    )
    [ticket] = bench.twin.printed
    assert (ticket.number, ticket.lines[1]) == (TICKET.number, "A r V @ ?B")


@each_language
@pytest.mark.parametrize("fault", ["paper out", "jam", "open"])
def test_no_job_is_sent_to_a_printer_with_a_fault_and_it_recovers(language, fault):
    bench = Bench(language, errors_need_clearing=True)
    bench.twin.cause_fault(fault)
    assert bench.print().outcome == Outcome.NOT_PRINTED
    bench.twin.clear_faults()
    bench.run(7)
    assert (bench.host.fault, bench.twin.printed) == ("", [])


@each_language
def test_silence_never_passes_for_fine(language):
    bench = Bench(language)
    assert bench.print(seconds=0.3) is None
    bench.twin.power_off()
    assert bench.run() == JobEnd(Outcome.UNKNOWN, "no answer")
    assert not bench.host.is_ready
    assert bench.print() == JobEnd(Outcome.NOT_PRINTED, "no answer")


@each_language
def test_a_job_that_a_short_power_cut_spoils_is_not_taken_as_printed(language):
    bench = Bench(language)
    bench.print(seconds=0.4)
    bench.twin.power_off()
    bench.run(0.3)
    bench.twin.power_on()
    assert bench.run().outcome == Outcome.UNKNOWN


@pytest.mark.parametrize(
    ("language", "behaviour", "jam", "outcome"),
    [
        ("tcl", {}, "before the number", Outcome.NOT_PRINTED),
        ("tcl", {"jam_bit": 0x20}, "before the number", Outcome.NOT_PRINTED),
        ("tcl", {}, "after the number", Outcome.PRINTED),
        ("tcl", {"clears_number_printed": False}, "before the number", Outcome.UNKNOWN),
        ("tcl", {"clears_number_printed": False}, None, Outcome.PRINTED),
        ("tcl", {"has_short_status": True}, "after the number", Outcome.UNKNOWN),
        ("tcl", {"has_short_status": True}, None, Outcome.PRINTED),
        ("escpos", {}, "before the number", Outcome.UNKNOWN),
        ("escpos", {}, "after the number", Outcome.UNKNOWN),
    ],
)
def test_a_second_job_is_not_judged_by_the_flag_that_the_first_left(language, behaviour, jam, outcome):
    bench = Bench(language, **behaviour)
    bench.print()
    bench.run(3)
    bench.twin.next_jam = jam
    assert bench.print().outcome == outcome
    assert bool(bench.twin.printed[-1].number) == (jam != "before the number")


def test_no_ticket_is_printed_until_the_last_is_taken():
    bench = Bench(senses_ticket_in_chute=True)
    bench.print()
    assert bench.print(seconds=10) is None
    assert bench.twin.take_ticket().number == TICKET.number
    assert bench.run() == JobEnd(Outcome.PRINTED)


@each_language
def test_low_paper_is_a_warning_and_the_last_sheet_is_used(language):
    bench = Bench(language)
    bench.twin.paper_left = 1
    bench.run(1)
    assert (bench.host.warning, bench.host.is_ready) == ("paper low", True)
    bench.print()
    bench.run(3)
    assert (bench.host.fault, bench.twin.printed[0].number) == ("paper out", TICKET.number)
