"""A dealer's shift, and a supervisor's changes to the table."""

from msgspec.structs import replace

from _livebank.wording import ENGLISH
from dealer_station._console.desk import Desk, NotNow
from dealer_station._console.forms import AmountField, ChoiceField, Form, Option, Preview, Review
from dealer_station._console.header import limit_text
from dealer_station._console.key import DANGER, Look
from dealer_station._console.strip import News
from dealer_station._console.viewers import ChartViewer, Receipt
from protocol import requests
from protocol.replies import Summary, TableChange
from table_games import game_names, load_game
from table_games._games import title_of

from .steps import reason

_WHEN_IT_APPLIES = (
    "It applies from the first round that has no bet on it, and holds until the table file is read again."
)
_MINIMUMS = (5_00, 10_00, 15_00, 20_00, 25_00, 50_00, 100_00, 200_00)
_MAXIMUMS = (100_00, 200_00, 300_00, 500_00, 1000_00, 2000_00, 5000_00, 10_000_00)


def sign_in(desk: Desk) -> Form:
    """A dealer signs in, or takes over from another."""
    title = "Change dealer" if desk.view.status.dealer else "Sign in"
    form: Form = desk.form(title, "Sign in", lambda *_: f"{form.signer} is the dealer")
    form.signed_by("dealer", "supervisor")
    form.build = requests.SignIn
    return form


def new_shoe(desk: Desk) -> Form | None:
    """One touch when the console has asked for a shuffle. A shoe that is in play is not discarded unasked."""
    view = desk.view
    if view.status.phase == "shuffle":
        desk.send(requests.NewShoe())
        return None
    form = desk.form("New shoe", "Discard this shoe", lambda *_: "A new shoe is in play", look=DANGER)
    left = f", with {view.shoe_left} cards left" if view.cut_card_shoe else ""
    warning = "Go on only if a freshly shuffled shoe has been loaded."
    form.review = lambda _: Review(f"This shoe is still in play{left}.", warning=warning)
    form.applies = lambda now: now.status.draws == view.status.draws
    form.build = requests.NewShoe
    return form


def shoe_is_empty(desk: Desk) -> Form:
    """The dealer says that the shoe has run out before the station's count does."""
    form = desk.form("Empty shoe", "The shoe is empty", lambda *_: "", look=DANGER)
    lead = f"By the station's count, {desk.view.shoe_left} cards are left."
    form.review = lambda _: Review(lead, warning="The round will be finished from the shuffled discards.")
    form.build = requests.ShoeEmpty
    return form


def close(desk: Desk) -> None:
    """Close the table, after this round if anyone has bet."""
    desk.send(requests.Close(), lambda _: desk.tell("The table closes once no bet is in play", News.DONE))


def stay_open(desk: Desk) -> None:
    """Take back a close that is waiting."""
    if not desk.view.status.closing:
        raise NotNow("The table is not closing")
    desk.send(requests.Open(), lambda _: desk.tell("The table stays open", News.DONE))


def sign_out(desk: Desk) -> None:
    """The dealer leaves a table that is closed."""
    desk.send(requests.SignOut(), lambda _: desk.tell("Signed out", News.DONE))


def chart(desk: Desk) -> None:
    """Show the handle and win of the last ten hours."""
    desk.ask(requests.Chart(), lambda takings: ChartViewer(takings, desk.voice))


def summary(desk: Desk) -> None:
    """Show what the table has done since it was opened."""
    desk.ask(requests.Summarise(), lambda answer: summary_sheet(desk, answer))


def summary_sheet(desk: Desk, figures: Summary) -> Receipt:
    """The panel for a table's summary."""
    money = desk.voice.money
    rows = [
        ("Handle", money(figures.handle_cents)),
        ("House win", money(figures.win_cents)),
        ("Drop", money(figures.drop_cents)),
        ("Paid in cash", money(figures.paid_out_cents)),
        ("Tips", money(figures.tips_cents)),
        ("Rounds", f"{figures.rounds:,}"),
        ("Void rounds", f"{figures.void_rounds:,}"),
        ("Corrections", f"{figures.corrections:,}"),
        ("Dealers", ", ".join(figures.dealers) or "None"),
    ]
    return Receipt("The table's summary", Review(f"From {figures.opened} to {figures.until}", rows=rows))


def change_limits(desk: Desk) -> Form:
    """A supervisor gives a wager, or all the main ones, a new minimum and maximum."""
    limits = desk.view.spec.limits
    first = next(iter(limits.values()))
    main = tuple(wager for wager, limit in limits.items() if limit == first)
    groups = [(ENGLISH.render(title_of(wager)), (wager,)) for wager in limits]
    together = [("All wagers" if len(main) == len(limits) else "Main wagers", main)] if len(main) > 1 else []
    options = [
        Option[tuple[str, ...]](wagers, title, limit_text(limits[wagers[0]], desk.voice), Look(size=20))
        for title, wagers in (*together, *groups)
    ]
    form = desk.form("Change limits", "Change the limits", lambda *_: "The limits are changed", _WHEN_IT_APPLIES)
    wagers = form.add(ChoiceField("Wager", "Touch the wager", options))
    least = form.add(AmountField("Minimum", "Enter the minimum", desk.voice, _MINIMUMS))
    most = form.add(AmountField("Maximum", "Enter the maximum", desk.voice, _MAXIMUMS))

    def suggest_present_limits() -> None:
        least.suggest(limits[wagers.value()[0]].min_cents)
        most.suggest(limits[wagers.value()[0]].max_cents)

    wagers.edited.connect(suggest_present_limits)
    form.build = lambda: requests.ChangeTable(limits=dict.fromkeys(wagers.value(), (least.value(), most.value())))
    return _with_house_edges(desk, form)


def change_game(desk: Desk) -> Form:
    """A supervisor changes the table to another game."""
    playing = desk.view.spec.name
    options = [
        Option(name, load_game(name).spec.title, "In play now" if name == playing else "", Look(size=19))
        for name in game_names()
    ]
    form = desk.form("Change game", "Change the game", lambda *_: "The game is changed", _WHEN_IT_APPLIES)
    game = form.add(ChoiceField("Game", "Touch the game", options))
    form.build = lambda: requests.ChangeTable(game.value())
    return _with_house_edges(desk, form)


def _with_house_edges(desk: Desk, form: Form) -> Form:
    def review(_: requests.ChangeTable, change: TableChange) -> Review | None:
        rows = []
        for wager, limit in change.spec.limits.items():
            edge = f"edge {change.edges[wager]:.2f}%" if wager in change.edges else "edge not worked out"
            rows.append((ENGLISH.render(title_of(wager)), f"{limit_text(limit, desk.voice)}  ·  {edge}"))
        warning = change.warning and f"{change.warning}. The table will close until that is overridden."
        return None if change.checking else Review(change.spec.title, rows=rows, warning=warning)

    form.signed_by("supervisor")
    form.preview = Preview(lambda change: replace(change, preview=True), review)
    return form


def reload(desk: Desk) -> Form:
    """A supervisor has the station read the table file again."""
    undone = " Any change of game or limits that was made here ends." if desk.view.changed else ""
    note = f"It applies from the first round that has no bet on it.{undone}"
    form = desk.form("Table file", "Read the table file", lambda *_: "The table file has been read", note)
    form.signed_by("supervisor")
    form.build = requests.Reload
    return form


def override(desk: Desk) -> Form:
    """A supervisor allows a game in which a wager favours the player."""
    game = desk.view.next_game
    if not game.warning:
        raise NotNow("No wager at this table is waiting for an override")
    form = desk.form("Allow this game", "Override", lambda *_: "The table can now be opened", game.warning, DANGER)
    why = reason(form, "A promotion", "Approved by the manager", "Training")
    form.signed_by("supervisor")
    form.build = lambda: requests.Override(game.rules, why())
    return form
