"""What each page of the menu shows. To a player, a voucher is always a ticket, on paper or on the screen."""

from _livebank.wording import amount, joined, say
from protocol import requests
from protocol.replies import Refusal, Voucher
from table_games._games import design_of, title_of
from terminal_client._languages import LANGUAGES
from terminal_client._session.controls import Controls
from terminal_client._session.favourites import MOST_FAVOURITES
from terminal_client._session.preferences import Preferences
from terminal_client._session.refusals import refusal_text
from terminal_client._session.seat_session import SeatSession

from .help import help_sections
from .menu_keys import Button, ChangeSetting, GiveTip, Key, Page, UseFavourite, make_page
from .overlay import COSTLY_ROW, OverlayView
from .rows import recent_rows

_TIP_CENTS = (1_00, 2_00, 5_00, 10_00, 25_00)
_WAGERS_NAMED = 2

_MENU = make_page(
    OverlayView(say("Menu"), icon="menu", headings=(say("Your money"), say("The game"), say("Your seat"))),
    [
        Button(Key.CASH_OUT, say("Cash out"), "cash-out"),
        Button(Key.REDEEM, say("Redeem a ticket"), "voucher"),
        Button(Key.TIP, say("Tip the dealer"), "tip"),
    ],
    [
        Button(Key.HELP, say("How to play"), "help"),
        Button(Key.HISTORY, say("My last rounds"), "history"),
        Button(Key.RECENT, say("Recent results"), "results"),
    ],
    [
        Button(Key.CALL, say("Call an attendant"), "call"),
        Button(Key.LIMITS, say("My limits"), "limits"),
        Button(Key.SETTINGS, say("Settings"), "settings"),
    ],
    back=False,
)


def _keypad_page(title: str, text: str, icon: str) -> Page:
    enter = Button(Key.ENTER, say("Enter"), "ready")
    return make_page(OverlayView(title, text, icon, keypad=True), [enter], first_row=2)


_FIXED_PAGES = {
    Key.MENU: _MENU,
    Key.REDEEM: _keypad_page(say("Redeem a ticket"), say("Scan the ticket, or enter its number."), "voucher"),
    Key.LOSS: _keypad_page(say("Loss limit"), say("The most that you can lose from now on."), "limits"),
    Key.TIME: _keypad_page(say("Time limit"), say("How many minutes from now you can go on betting."), "history"),
}


def page(key: Key, controls: Controls, preferences: Preferences) -> Page:
    """The page that the button `key` opens. If it needs a game and the session has none yet, the menu closes."""
    session = controls.session
    match key:
        case Key.HELP if session.game:
            return make_page(OverlayView(say("How to play"), icon="help"), sections=help_sections(session.game))
        case Key.RECENT:
            rows = recent_rows(session.recent_whys)
            text = "" if rows else say("There are none yet.")
            title = design_of(session.game).recent_title if session.game else say("Recent results")
            return make_page(OverlayView(title, text, "results", rows=rows))
        case Key.FAVOURITES:
            return _favourites(controls)
        case Key.SETTINGS:
            return _settings(preferences, hints_allowed=session.plays is not None)
        case Key.CASH_OUT:
            return _cash_out(session)
        case Key.TIP:
            return _tip(session)
        case Key.LIMITS:
            return _limits(session)
    return _FIXED_PAGES.get(key, Page())


def _cash_out(session: SeatSession) -> Page:
    credit = amount(session.credit_cents)
    if session.bets:
        text = say("You have a bet in play. Cash out when it has been settled, or take it back.")
    elif session.credit_cents:
        text = say("Your credit of {amount} goes onto a ticket.", amount=credit)
    else:
        text = say("There is no credit to cash out.")
    can_take = bool(session.credit_cents) and not session.bets
    take = Button(Key.TAKE, say("Take the ticket"), "voucher", credit, costly=True, available=can_take)
    return make_page(OverlayView(say("Cash out"), text, "cash-out", figure=credit), [take])


def _tip(session: SeatSession) -> Page:
    tips = [
        [Button(GiveTip(cents), amount(cents), costly=True, available=cents <= session.credit_cents)]
        for cents in _TIP_CENTS
    ]
    return make_page(OverlayView(say("Tip the dealer"), say("It comes out of your credit."), "tip"), *tips)


def _favourites(controls: Controls) -> Page:
    if not (game := controls.session.game):
        return Page()
    bets = controls.session.bets
    saved = controls.favourites.of(game)
    can_save = controls.favourites.can_save(game, bets)
    columns = [
        [
            Button(UseFavourite(at, forget=True), say("Forget"), "clear"),
            Button(UseFavourite(at), _bet_title(game.cost(kept)), detail=_summary(kept), costly=True),
        ]
        for at, kept in enumerate(saved)
    ]
    if len(saved) < MOST_FAVOURITES:
        columns.append([Button(Key.SAVE, say("Save this bet"), "favourites", _summary(bets), available=can_save)])
    text = say("Save the bet that is on the felt, to place it again. It is kept until you cash out.")
    view = OverlayView(say("Favourite bets"), text, "favourites")
    return make_page(view, *columns, back=False, first_row=COSTLY_ROW - 1)


def _bet_title(cents: int) -> str:
    return say("Bet {amount}", amount=amount(cents))


def _summary(bets: dict[str, int]) -> str:
    parts = [joined(" ", [title_of(wager), amount(cents, short=True)]) for wager, cents in bets.items()]
    others = len(parts) - _WAGERS_NAMED
    return joined(", ", [*parts[:_WAGERS_NAMED], say("{n} more", n=others) if others > 0 else ""])


def _settings(preferences: Preferences, hints_allowed: bool) -> Page:
    def switch(setting: str, icon: str, is_on: bool, on: str, off: str) -> Button:
        return Button(ChangeSetting(setting), on if is_on else off, icon, lit=is_on)

    languages = [
        switch(code, "ready" if code == preferences.language else "language", code == preferences.language, name, name)
        for code, name in LANGUAGES.items()
    ]
    screen = [
        switch("sound", "sound", preferences.sound, say("Sound: on"), say("Sound: off")),
        switch("motion", "motion", preferences.motion, say("Motion: full"), say("Motion: reduced")),
    ]
    play = [
        switch("four_colours", "cards", preferences.four_colours, say("Deck: four colours"), say("Deck: two colours"))
    ]
    if hints_allowed:
        play.append(switch("hints", "help", preferences.hints, say("Hints: on"), say("Hints: off")))
    view = OverlayView(say("Settings"), icon="settings", headings=(say("Language"), say("Your seat"), say("The game")))
    return make_page(view, languages, screen, play)


def _limits(session: SeatSession) -> Page:
    if session.spendable_cents < session.credit_cents:
        text = say("Your limit leaves you {amount} to bet.", amount=amount(session.spendable_cents))
    else:
        text = say("A limit lasts until you cash out. You can tighten it, but not ease it.")
    loss = Button(Key.LOSS, say("Loss limit"), "limits")
    time = Button(Key.TIME, say("Time limit"), "history")
    return make_page(OverlayView(say("My limits"), text, "limits"), [loss], [time], first_row=2)


def waiting(title: str, icon: str, can_close: bool) -> Page:
    """A request is on its way."""
    view = OverlayView(title, say("Waiting for the station…"), icon)
    return make_page(view, back=False) if can_close else Page(view)


def refusal(asked: OverlayView, why: Refusal) -> Page:
    """Why the station refused the request of the page `asked`."""
    return make_page(OverlayView(asked.title, refusal_text(why), asked.icon))


def unreadable_answer(asked: OverlayView) -> Page:
    """A later station has answered in a form that this version does not know."""
    text = say("This terminal needs updating to show the answer. Please call an attendant.")
    return make_page(OverlayView(asked.title, text, asked.icon), back=False)


def confirmation(asked: OverlayView, sent: requests.Body, paid_cents: int) -> Page:
    """Says that the request `sent` has been carried out."""
    match sent:
        case requests.Redeem():
            text = say("{amount} was added to your credit.", amount=amount(paid_cents))
        case requests.Tip():
            text = say("{amount} went to the dealer. Thank you.", amount=amount(paid_cents))
        case requests.Call():
            text = say("An attendant is on the way.")
        case _:
            text = say("Your limit is set.")
    return make_page(OverlayView(asked.title, text, asked.icon), back=False)


def voucher(svg: str, printer_failed: bool) -> Page:
    """A voucher that has just been issued."""
    if printer_failed:
        text = say("It could not be printed. Please call an attendant before you close this.")
    else:
        text = say("Keep its number to yourself: it pays whoever has it.")
    view = OverlayView(say("Your ticket"), text, "voucher", close_title=say("I have it"), picture=svg)
    return make_page(view, back=False)


def ticket(issued: Voucher) -> Page:
    """A voucher that the seat's printer is to print. Its number stays off the screen, where others could read it."""
    text = say("Your credit is on ticket {serial}.", serial=str(issued.serial))
    return make_page(OverlayView(say("Cash out"), text, "cash-out", figure=amount(issued.cents)), back=False)
