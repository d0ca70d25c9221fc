"""Today's sessions, terminals, big screens and commands, at the station of a later version."""

from contextlib import ExitStack, closing
from itertools import count

import pytest

from protocol import Credentials, KeyPair, Link, NoAnswer, requests
from protocol._client import Address
from table_games import Reason, Refused, SettingsError
from terminal_client import SeatSession
from terminal_client._qt.window import DisplayWindow, Options, TerminalWindow
from terminal_client._session.pairing import pair
from terminal_client._session.seat_session import PING_SECONDS, REJOIN_SECONDS
from tests.commands import run
from tests.protocol import later_station as changes

SEATS = count(1)
BEYOND_A_SEAT = [
    changes.new_phase,
    changes.new_event,
    changes.new_answer,
    changes.new_engine,
    changes.new_rules,
    changes.new_protocol,
]


def seat_at(later, bank):
    return later.admit(Credentials.load(bank.enrol(next(SEATS), 100_00)))


class Player:
    """One seat's sessions at both tables. Their clock stands still, so nothing is sent again."""

    def __init__(self, bank, link):
        self.bank, self.link, self.now = bank, link, 0.0
        self.first, self.second = (SeatSession(link.send, lambda: self.now, table=table) for table in "12")
        self.heard = 0

    def until(self, condition):
        def step():
            for message in self.link.receive():
                self.heard = max(self.heard, message.seq if getattr(message, "table", "") == "1" else 0)
                self.first.receive(message)
                self.second.receive(message)
            self.first.tick()
            return condition()

        self.bank.wait(step)

    def sit_through_updates(self, how_many):
        for _ in range(how_many // 2):
            self.bank.command(requests.Pause())
            seq = self.bank.command(requests.Resume()).seq
            self.until(lambda seq=seq: self.heard >= seq and not self.first.unanswered)


@pytest.fixture
def sit(later, two_tables):
    with ExitStack() as stack:
        yield lambda: Player(two_tables, stack.enter_context(Link(seat_at(later, two_tables))))


def test_unknown_fields_are_ignored(later, sit):
    later.rewrite(changes.new_fields)
    player = sit()
    player.until(lambda: player.first.in_step)
    player.first.place_bets({"main": 10_00})
    player.until(lambda: not player.first.unanswered)
    player.sit_through_updates(2)
    assert (player.first.in_step, player.first.bets, player.first.credit_cents) == (True, {"main": 10_00}, 90_00)


@pytest.mark.parametrize("change", BEYOND_A_SEAT)
def test_a_session_that_cannot_follow_locks_says_why_asks_little_and_recovers(later, sit, change):
    later.rewrite(change, table="1")
    player = sit()
    player.sit_through_updates(20)
    player.until(lambda: player.first.needs_updating and player.second.in_step)
    assert not player.first.in_step
    with pytest.raises(Refused, match="needs updating"):
        player.first.place_bets({"main": 10_00})
    assert len([table for table, _ in later.asked if table == "1"]) <= 1

    player.second.place_bets({"main": 10_00})
    player.until(lambda: player.second.bets)

    later.stop_rewriting()
    player.now += REJOIN_SECONDS
    player.sit_through_updates(2)
    player.until(lambda: player.first.in_step)
    player.first.place_bets({"main": 5_00})
    player.until(lambda: player.first.bets)
    assert (player.first.trouble, player.first.credit_cents) == ("", 85_00)


def test_a_session_comes_back_with_the_next_round_without_waiting(later, sit, two_tables):
    later.rewrite(changes.new_engine)
    player = sit()
    player.until(lambda: player.first.needs_updating)
    later.stop_rewriting()
    two_tables.command(requests.Void(two_tables.look().status.round, "A test"), supervised=True)
    player.until(lambda: player.first.in_step)
    assert not player.first.why_no_bets()


def test_a_locked_session_still_learns_its_credit(later, sit):
    later.rewrite(changes.new_phase)
    player = sit()
    player.until(lambda: player.first.needs_updating)
    player.now += PING_SECONDS
    player.until(lambda: player.first.account)
    assert player.first.credit_cents == 100_00


def test_a_bet_with_an_unknown_answer_is_learnt_from_a_snapshot(later, sit):
    player = sit()
    player.until(lambda: player.first.in_step)
    later.rewrite(lambda message: "answer" in message or changes.new_answer(message))
    player.first.place_bets({"main": 10_00})
    player.until(lambda: player.first.bets and player.first.in_step)
    assert (player.first.bets, player.first.credit_cents) == ({"main": 10_00}, 90_00)


def test_a_bet_that_is_refused_for_an_unknown_reason_shows_the_stations_words(later, sit):
    player = sit()
    player.until(lambda: player.first.in_step)
    later.rewrite(changes.new_reason)
    player.first.place_bets({"main": 1})
    player.until(lambda: player.first.refusal)
    assert (player.first.refusal.message, player.first.in_step) == ("Not until tomorrow", True)


def texts(item):
    shown = [child for child in item.childItems() if child.isVisible()]
    own = [child.property("text") for child in shown if child.inherits("QQuickText")]
    return own + [text for child in shown for text in texts(child)]


def says(terminal, words):
    return any(words in text for text in texts(terminal.window.contentItem()))


@pytest.mark.parametrize("big_screen", [False, True])
def test_a_window_says_that_it_needs_updating_and_comes_back_by_itself(qtbot, later, two_tables, big_screen):
    credentials = later.admit(two_tables.enrol_display()) if big_screen else seat_at(later, two_tables)
    later.rewrite(changes.new_envelope)
    window = DisplayWindow(credentials, Options(display_table="1")) if big_screen else TerminalWindow(credentials)
    with closing(window) as terminal:
        terminal.window.show()
        for change in (changes.new_envelope, *BEYOND_A_SEAT):
            later.rewrite(lambda message, change=change: (in_a_new_run(message), change(message)))
            two_tables.command(requests.Pause())
            qtbot.waitUntil(lambda: says(terminal, "needs updating"), timeout=30_000)
            later.stop_rewriting()
            two_tables.command(requests.Resume())
            qtbot.waitUntil(lambda: says(terminal, "Place your bets"), timeout=30_000)


def in_a_new_run(message):
    """The station has been restarted to update it."""
    message["run"] = "later"


@pytest.mark.parametrize(
    ("change", "error", "words"),
    [
        (changes.new_answer, NoAnswer, "needs updating.*may have been carried out"),
        (changes.new_protocol, NoAnswer, "needs updating.*may have been carried out"),
        (changes.new_tone, NoAnswer, "needs updating"),
        (changes.new_remedy, NoAnswer, "needs updating"),
        (changes.new_reason, Refused, "Not until tomorrow"),
        (lambda message: (changes.new_reason(message), changes.new_protocol(message)), Refused, "needs updating"),
    ],
)
def test_a_call_that_cannot_read_its_reply_says_so(later, two_tables, change, error, words):
    later.rewrite(change)
    with (
        Link(later.admit(two_tables.folder.credentials("console"))) as link,
        pytest.raises(error, match=words) as raised,
    ):
        link.call(requests.Look())
    assert error is NoAnswer or raised.value.reason == Reason.VERSION


@pytest.mark.parametrize(
    ("change", "words"), [(changes.new_phase, "needs updating"), (changes.new_reason, "Not until tomorrow")]
)
def test_a_command_that_cannot_read_its_reply_says_so_in_one_line(later, two_tables, change, words):
    folder = two_tables.folder
    later.admit(folder.credentials("owner"))
    later.rewrite(change)
    real = Address.load(folder.address_file)
    later.address.save(folder.address_file)
    try:
        done = run("dealer-station", "seats", "--data", folder.path)
    finally:
        real.save(folder.address_file)
    assert (done.returncode, done.stderr.count("\n"), words in done.stderr) == (2, 1, True)


def test_a_terminal_names_the_table_that_it_cannot_follow_and_the_answer_that_it_cannot_show(qtbot, later, two_tables):
    def change(message):
        if message.get("table") == "2":
            changes.new_phase(message)
        if changes.parts(message, "rounds"):
            changes.new_answer(message)

    later.rewrite(change)
    with closing(TerminalWindow(seat_at(later, two_tables))) as terminal:
        terminal.window.show()
        qtbot.waitUntil(lambda: says(terminal, "Needs updating") and says(terminal, "Place your bets"), timeout=30_000)
        terminal.screen.open_menu("menu")
        terminal.screen.press_button("history")
        qtbot.waitUntil(lambda: says(terminal, "needs updating to show the answer"), timeout=30_000)


def test_a_terminal_that_cannot_read_the_answer_to_its_pairing_does_not_blame_the_code(later, two_tables, tmp_path):
    keys = KeyPair.from_code("12345 67890")
    two_tables.command(requests.Enrol(keys.public, next(SEATS), pairing=True))
    later.rewrite(changes.new_protocol)
    with pytest.raises(SettingsError, match="needs updating"):
        pair(later.admit(later.address.with_keys(keys)), "12345 67890", tmp_path / "key")
