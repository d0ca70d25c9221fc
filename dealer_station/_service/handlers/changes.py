"""A supervisor's change of a table's game or limits, made at the console."""

from functools import partial

from dealer_station._setup.table_change import changed_setup, combined
from dealer_station._table.setup import Setup
from protocol import requests
from protocol.replies import TableChange
from table_games import Reason, Refused, SettingsError
from table_games._games import title_of

from .kinds import OPERATOR, SUPERVISOR, Context, Decision, Handlers

handlers = Handlers()


def _proposed(context: Context, request: requests.ChangeTable) -> tuple[Setup, bool]:
    """The setup that the change would give, and whether its house edges are still being worked out."""
    table = context.table
    if table.is_reloading:
        raise Refused(Reason.NOT_NOW, "The table file is being checked; try again in a moment")
    try:
        setup = changed_setup(table.config, combined(table.state.next_setup, request.game, request.limits))
        # One analysis at a time, however quickly a console tries one change after another.
        assessed = None if table.sheets.is_busy_with_another(setup.spec) else table.sheets.assessed(setup, wait=False)
    except SettingsError as error:
        raise Refused(Reason.MALFORMED, str(error)) from None
    return assessed or setup, assessed is None


def _preview(context: Context, request: requests.ChangeTable) -> TableChange | None:
    if not request.preview:
        return None
    setup, is_checking = _proposed(context, request)
    return TableChange(setup.spec, is_checking, setup.edges, "; ".join(setup.favours))


@handlers.command(requests.ChangeTable, OPERATOR, SUPERVISOR, unless=_preview)
def change_table(context: Context, request: requests.ChangeTable) -> Decision:
    """The new setup reaches the table as a `Started` record, in the same commit."""
    setup, is_checking = _proposed(context, request)
    if is_checking:
        raise Refused(Reason.NOT_NOW, "The house edge is still being worked out; try again in a moment")
    before = context.table.state.next_setup.spec
    if setup.spec == before:
        raise Refused(Reason.REPEATED, "The table has that game and those limits already")
    is_new_game = setup.spec.name != before.name
    parts = [f"Game changed to {setup.spec.title}"] if is_new_game else []
    money = context.voice.money
    for wager, limit in setup.spec.limits.items():
        if wager in request.limits and (is_new_game or limit != before.limits[wager]):
            title = context.voice.render(title_of(wager))
            parts.append(f"{title} limits changed to {money(limit.min_cents)} to {money(limit.max_cents)}")
    return Decision(". ".join(parts) or "Limits changed", then=partial(context.table.begin_change, setup))
