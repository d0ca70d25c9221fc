"""Requests that are inputs for a table, and the request to read its file again. `_table.machine` carries them out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from _livebank.settings import naming, read_toml
from _livebank.wording import say
from dealer_station._books.summary import TABLE_OPENED
from dealer_station._record import inputs
from dealer_station._service.camera_watch import NO_VIDEO
from dealer_station._service.leadership import is_between_rounds
from dealer_station._service.seat_account import why_barred
from dealer_station._setup.one_kind_of_money import check_reload
from dealer_station._setup.table_file import TableConfig, table_from
from protocol import requests
from table_games import Reason, Refused, SettingsError

from .kinds import DEALING, OPERATOR, SEAT, SUPERVISOR, Authority, Context, Decision, Handlers, TableCommand

_SIGNING_IN = Authority(DEALING.roles)


def _check_may_bet(context: Context, request: requests.PlaceBets) -> None:
    if request.bets and (why := why_barred(context.state, context.sender, context.now_ms)):
        raise Refused(Reason.LOCKED, why)
    if request.bets and (video := context.table.video(context.now)) and video.awaited:
        raise Refused(Reason.NOT_NOW, NO_VIDEO)
    if request.bets and context.leadership.is_handing_over and is_between_rounds(context.table.state):
        raise Refused(Reason.NOT_NOW, say("Betting will open in a moment"))


def _check_at_no_other_table(context: Context, request: requests.SignIn) -> None:
    """A supervisor may stand in at several."""
    dealer = context.signer
    other = context.state.table_of(dealer.name) if dealer and dealer.role == "dealer" else None
    if dealer and other and other is not context.table.state:
        raise Refused(Reason.NOT_NOW, f"{dealer.name} is signed in at table {other.table_id}; sign out there first")


def _dealers(stored_as: type[inputs.TableInput], note: str = "") -> TableCommand:
    return TableCommand(OPERATOR, DEALING, stored_as, lambda *_: note)


def _opening_note(context: Context, request: requests.Open) -> str:
    return TABLE_OPENED if context.table.state.carry.closed else "Table stays open"


def _remedy_note(context: Context, remedy: requests.Remedy) -> str:
    fault = remedy.fault.partition(".")[0].replace("_", " ")
    return f"{fault.capitalize()} answered with {remedy.action}"


def _correction_note(context: Context, correction: requests.Correct) -> str:
    return "" if correction.preview else f"Card {correction.index + 1} corrected"


def _override_note(context: Context, override: requests.Override) -> str:
    return f"Game {override.rules} allowed, though it favours the player: {override.reason}"


handlers = Handlers(
    {
        requests.PlaceBets: TableCommand(SEAT, SUPERVISOR, inputs.PlaceBets, check=_check_may_bet),
        requests.Decide: TableCommand(SEAT, SUPERVISOR, inputs.Decide),
        requests.SignIn: TableCommand(
            OPERATOR, _SIGNING_IN, inputs.SignIn, lambda *_: "Signed in as the dealer", _check_at_no_other_table
        ),
        requests.SignOut: _dealers(inputs.SignOut, "Signed out"),
        requests.Open: TableCommand(OPERATOR, DEALING, inputs.Open, _opening_note),
        requests.Close: _dealers(inputs.Close, "Table closing"),
        requests.Pause: _dealers(inputs.Pause, "Paused"),
        requests.Resume: _dealers(inputs.Resume, "Resumed"),
        requests.CloseBetting: _dealers(inputs.CloseBetting),
        requests.ConfirmResult: _dealers(inputs.ConfirmResult),
        requests.NewShoe: _dealers(inputs.NewShoe, "New shoe"),
        requests.CutCard: _dealers(inputs.CutCard, "Cut card"),
        requests.ShoeEmpty: _dealers(inputs.ShoeEmpty, "Shoe reported empty"),
        requests.NotRead: _dealers(inputs.NotRead, "Card reported unread"),
        requests.Remedy: TableCommand(OPERATOR, DEALING, inputs.Remedy, _remedy_note),
        requests.Correct: TableCommand(OPERATOR, SUPERVISOR, inputs.Correct, _correction_note),
        requests.Void: TableCommand(OPERATOR, SUPERVISOR, inputs.Void, lambda _, void: f"Round voided: {void.reason}"),
        requests.Override: TableCommand(OPERATOR, SUPERVISOR, inputs.Override, _override_note),
    }
)


def _read_table_file(context: Context, request: requests.Reload) -> Callable[[], TableConfig | Refused]:
    return partial(_config_again, context.table.config)


def _config_again(old: TableConfig) -> TableConfig | Refused:
    """The table as its file now gives it, or why that will not do."""
    if not old.path:
        return Refused(Reason.NOT_NOW, "This table has no table file")
    try:
        with naming(old.path):
            return table_from(read_toml(old.path), old.path, old)
    except SettingsError as error:
        return Refused(Reason.MALFORMED, str(error))


@handlers.command(requests.Reload, OPERATOR, SUPERVISOR, prepare=_read_table_file)
def reload(context: Context, request: requests.Reload) -> Decision:
    """The new setup reaches the table as a `Started` record, once its house edges are known."""
    new = context.prepared
    if isinstance(new, Refused):
        raise new
    try:
        check_reload(context.past(), new, context.state.tables)
    except SettingsError as error:
        raise Refused(Reason.MALFORMED, str(error)) from None
    if new != replace(context.table.config, setup=new.setup):
        raise Refused(Reason.NOT_NOW, "A change of number or of [reader] needs a restart of the station")
    return Decision("Table file read again", then=partial(context.table.begin_reload, new))
