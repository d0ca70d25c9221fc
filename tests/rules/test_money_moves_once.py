"""Nobody is told something false about money: a repeat moves none, and a command with no answer says so."""

import pytest
import typer
from typer.testing import CliRunner

from dealer_station._books.verify import verify
from dealer_station._cli import app
from dealer_station._service.handlers import HANDLERS
from hw_sim._faults.in_memory import Crash
from protocol import Credentials, Link, requests
from tests.rules.floor import require_carried_out
from tests.rules.samples import COMMANDS, name_of

SENDINGS = [(kind, role) for kind in COMMANDS for role in HANDLERS[kind].senders if role != "owner"]

# What is typed for a required argument or option, by its name. Any other is given 1.
TYPED = {"to": "cash", "day": "2020-01-01", "today": "2020-01-01", "role": "dealer"}
REFUSED_A_SECOND_TIME = (requests.OpenDrawer, requests.CloseDrawer)  # and they pay nobody


def money(floor):
    return dict(floor.state.ledger.balances), dict(floor.state.cage.open_drawers)


@pytest.mark.parametrize(("kind", "role"), SENDINGS, ids=lambda each: each if isinstance(each, str) else name_of(each))
def test_a_command_is_carried_out_once_however_often_it_is_sent(floor, kind, role):
    request = floor.acceptable(kind, role)
    first = floor.reply_to(role, request)
    require_carried_out(request, first)
    after = money(floor)
    for _ in ("at once", "after a restart"):
        again = floor.reply_to(role, request)
        assert (again.repeat, again.refusal, again.answer) == (True, None, first.answer)
        assert money(floor) == after
        floor.crash()
    assert sum(row.request_id == request.id for row in floor.store.entries()) == 1
    verify(floor.store, floor.seal)


@pytest.fixture(scope="module")
def moving_money(one_floor):
    """Each command that moves money, with a key that may send it."""
    found = []
    for kind, role in SENDINGS:
        request = one_floor.start_over().acceptable(kind, role)
        before = money(one_floor)
        one_floor.reply_to(role, request)
        if money(one_floor) != before:
            found.append((kind, role))
    assert len(found) >= 15
    return found


def test_money_moves_once_if_the_station_dies_before_or_after_its_commit(floor, moving_money):
    def moved(kind, role, when=""):
        request = floor.start_over().acceptable(kind, role)
        if when:
            floor.store.crash_at.append((floor.store.commits + 1, when))
            with pytest.raises(Crash):
                floor.reply_to(role, request)
            floor.crash()
            floor.turn()
        reply = floor.reply_to(role, request)
        balances, drawers = money(floor)
        # A voucher's account is named by its serial, which a restart's own records move on.
        return reply.refusal, sorted((account.kind, cents) for account, cents in balances.items()), drawers

    for kind, role in moving_money:
        once = moved(kind, role)
        assert moved(kind, role, "after") == once, name_of(kind)
        if kind is not requests.Decide:  # a restart holds the round, and that is asked again
            assert moved(kind, role, "before") == once, name_of(kind)


def commands_with_a_pin(group, words=()):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands_with_a_pin(command, (*words, name))
        elif {"staff", "pin"} <= {parameter.name for parameter in command.params}:
            yield (*words, name), command


def arguments_for(command, given):
    for parameter in command.params:
        if parameter.required or parameter.name in (*given, "day"):
            value = given.get(parameter.name) or TYPED.get(parameter.name, "1")
            yield from (parameter.opts[0], value) if parameter.opts[0].startswith("-") else (value,)


def test_every_typed_command_that_moves_money_says_that_it_may_have_gone_through(bank, moving_money, monkeypatch):
    def interrupt_at_a_command(link, request, send=Link.send):
        if type(request.body) in COMMANDS and not getattr(request.body, "preview", False):
            sent.append(type(request.body))
            raise KeyboardInterrupt
        send(link, request)

    given = {"staff": bank.supervisor.name, "pin": bank.supervisor.pin, "data": str(bank.folder.path)}
    with Link(Credentials.load(bank.enrol(1)), subscribe=False) as seat:
        seat.call(requests.OfferNote("to be settled", 1_00, "USD"))
    monkeypatch.setattr(Link, "send", interrupt_at_a_command)
    checked = []
    for words, command in commands_with_a_pin(typer.main.get_command(app)):
        sent = []
        done = CliRunner().invoke(app, [*words, *arguments_for(command, given)], input="y\n")
        assert sent, f"{words} sent nothing: {done.output}. Add what it needs to TYPED in {__file__}"
        if (sent[0], "console") in moving_money and sent[0] not in REFUSED_A_SECOND_TIME:
            assert done.exit_code == 3 and "may have gone through" in done.output, f"{words} must use pay_once"
            checked.append(words)
    assert len(checked) >= 4
