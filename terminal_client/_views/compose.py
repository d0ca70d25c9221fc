"""The whole screen at one moment, from the session and the controls."""

import time
from typing import Any

from _livebank.cards import JOKER, colour_of, rank_of
from _livebank.media.card_art import BACK
from _livebank.money import show_money
from _livebank.wording import say
from table_games import Game, Offer, Seat
from table_games._engine import COMMUNITY, Felt, rank_name
from table_games._games import action_title
from table_games._games.roulette.layout import THREE_WAY
from terminal_client._session.controls import Controls, offer_key
from terminal_client._session.preferences import Preferences

from . import HEIGHT, WIDTH, Item, baccarat, chips, panel, roulette, spots
from .felts import felt_of
from .hands import Spread, spread
from .scoreboard import scoreboard
from .status_line import Line, status_line

_FELT_LISTS = ("cards", "labels", "outlines", "spots", "cells", "sides", "boxes", "stacks")
_SCOREBOARD_LISTS = ("counts", "roads", "marks")
LISTS = (*_FELT_LISTS, *_SCOREBOARD_LISTS, "rack", "buttons", "rows", "recent")
_WORDS = {
    "undo": say("Undo"),
    "clear": say("Clear"),
    "rebet": say("Rebet"),
    "back": say("Back"),
    "menu": say("Menu"),
    "credit": say("CREDIT"),
    "bet": say("BET"),
    "pending": say("PENDING WIN"),
    "session": say("SESSION"),
    "progressive": say("PROGRESSIVE"),
    "net": say("Net"),
    "recent": say("Recent, newest first"),
    "track": say("THREE WAY ACTION: a number and the two on each side of it"),
}


def compose(controls: Controls, choices: Preferences, big_screen: bool) -> tuple[Item, dict[str, list[Item]]]:
    """The screen's single values, and its lists."""
    session, slip = controls.session, controls.slip
    game, status, seat = session.game, session.status, session.seat
    line = status_line(session, slip)
    if controls.problem and session.offers():
        line = Line(controls.problem, line.detail, "alert")
    lists: dict[str, list[Item]] = {name: [] for name in LISTS}
    bets_held = bool(game and status and status.hold and game.ritual.bets_wait_for_faults)
    can_bet = not session.why_no_bets() and not bets_held
    last = session.last_round
    staked = seat.held_cents if seat else game.cost(session.bets) if game else 0
    account, limit = session.account, next(iter(game.limits.values())) if game else None
    where = (
        session.table_name,
        say("Seat {n}", n=account.seat) if account else "",
        say("Round {n}", n=status.round) if status else "",
    )
    limits = chips.span(limit) if limit else ""
    dealer = say("Dealer {name}", name=status.dealer) if status and status.dealer else ""
    values: Item = {
        "title": say(game.spec.title) if game else "Livebank",
        "where": "  ·  ".join(filter(None, where)),
        "dealer": "  ·  ".join(filter(None, (dealer, limits, time.strftime("%H:%M")))),
        "notice": say(session.notice) if session.notice else "",
        "words": {key: say(text) for key, text in _WORDS.items()},
        "pending": show_money(max(0, seat.net_cents) if seat else 0),
        "session": show_money(account.net_cents if account else 0, signed=True),
        "pace": choices.pace,
        "pointer": list(roulette.anchors().get(controls.pointed_at, ())),
        "meter": show_money(status.meter_cents) if status and status.meter_cents is not None else "",
        **line._asdict(),
        "credit": show_money(session.credit_cents),
        "bet": show_money(staked),
        "betting": bool(status and not seat),
        "canBet": can_bet,
        "canUndo": can_bet and slip.can_undo,
        "canClear": can_bet and bool(slip.chips),
        "canRebet": can_bet and bool(slip.previous) and slip.previous != slip.chips,
        "amountTitle": say("{action} for less", action=action_title(controls.for_less.action))
        if controls.for_less
        else "",
        "amount": show_money(controls.amount_cents),
        "amountFraction": controls.amount_cents / less.max_cents if (less := controls.amounts) else 0,
        **{"colour": "#14704a", "printed": "", "printedWidth": 0, "roulette": False, "track": False, "drawn": ""},
        **{"panelTitle": "", "bare": False, "total": "", "totalTone": "plain"},
        **{"feltWidth": WIDTH, "feltHeight": HEIGHT, "twoSides": False, "printedLine": "", "printedY": 0},
        "roads": bool(game and felt_of(game).roads),
    }
    if game:
        _lay_felt(controls, game, big_screen, values, lists)
        if values["roads"]:
            board = scoreboard(session.scoreboard, big_screen)
            lists |= {"counts": board.counts, "roads": board.grids, "marks": board.marks}
        lists["buttons"] = _buttons(controls, session.hint() if choices.hints else "")
        lists["rack"] = [
            {"key": chip, "label": chips.short(chip), "colour": chips.colour(chip), "chosen": chip == controls.chip}
            for chip in controls.rack
        ]
        # Once a seat has been cashed out, its last round is not the next player's business.
        same_player = account and (account.credit_cents or account.net_cents)
        shown = seat or (last.seat if last and same_player and not last.void and not controls.touched else None)
        _fill_panel(controls, game, shown, values, lists)
    lists["cards"] = _with_art(lists["cards"], choices)
    return values, lists


def cards_on_felt(controls: Controls, choices: Preferences, big_screen: bool) -> list[Item]:
    """The one list that `compose` would give for them."""
    game = controls.session.game
    return _with_art(_spread(controls, game, big_screen).cards, choices) if game else []


def _spread(controls: Controls, game: Game[Any], big_screen: bool) -> Spread:
    felt = felt_of(game)
    status = controls.session.status
    seat = controls.session.seat or game.seat({}, Felt())
    if felt.zones:
        return spread(felt, seat.hands(), controls.picked if controls.picks else None)
    if not felt.two_sides:
        return Spread()
    if status and status.phase == "burn" and status.shown_card:
        return baccarat.burn_spread(status.shown_card, big_screen)
    return baccarat.spread(seat.felt, big_screen)


def _with_art(cards: list[Item], choices: Preferences) -> list[Item]:
    return [card | {"art": card["face"] + "+" * choices.four_colours, "name": _spoken(card["face"])} for card in cards]


def _spoken(card: str) -> str:
    if card in (BACK, JOKER):
        return say("Face-down card") if card == BACK else say("Joker")
    suit = {"c": say("clubs"), "d": say("diamonds"), "h": say("hearts"), "s": say("spades")}[card[1]]
    return say("{rank} of {suit}", rank=say(rank_name(rank_of(card))), suit=suit)


def _lay_felt(
    controls: Controls, game: Game[Any], big_screen: bool, values: Item, lists: dict[str, list[Item]]
) -> None:
    session, felt = controls.session, felt_of(game)
    seat = session.seat
    values |= {"colour": felt.colour, "printed": "\n".join(felt.printed(game)), "printedWidth": felt.printed_width}
    amounts = seat.stakes if seat else game.opening_stakes(controls.slip.chips)
    accepted = amounts if seat else game.opening_stakes(session.bets)
    laid = _spread(controls, game, big_screen)
    lists |= {"cards": laid.cards, "labels": laid.labels, "outlines": laid.outlines}
    if felt.two_sides:
        values |= baccarat.felt_values(big_screen) | {"printed": "", "printedLine": "   ·   ".join(felt.printed(game))}
        has_result = session.status and session.status.phase == "result"
        winning = game.winning_wagers(seat.felt) if seat and has_result else []
        if laid.outlines:  # during a burn the shown card has the hands' place
            lists["sides"] = baccarat.totals(seat.felt if seat else Felt(), winning, big_screen)
        lists["boxes"] = [] if big_screen else baccarat.boxes(game, seat, amounts, winning)
        lists["stacks"] = baccarat.chips_in(lists["boxes"], amounts, accepted, seat)
        return
    if felt.zones:
        values["bare"] = not laid.cards and not laid.outlines
        lists["spots"] = spots.bet_spots(game, felt, seat) if session.account else []
        points = {spot["key"]: (spot["x"], spot["y"]) for spot in lists["spots"]}
        lists["stacks"] = spots.stacks(points, amounts, accepted, seat, size=62)
        return
    drawn = "".join(seat.felt.face_up(COMMUNITY)) if seat else ""
    values |= {"roulette": True, "track": THREE_WAY in game.limits, "drawn": drawn}
    lists["cells"] = roulette.cells(set(game.wagers()), controls.pointed_at, drawn)
    lists["stacks"] = spots.stacks(roulette.anchors(), amounts, accepted, seat, size=36)
    lists["recent"] = [
        {"key": place, "label": number, "colour": roulette.COLOURS[colour_of(number)]}
        for place, number in enumerate(session.recent)
    ]


def _fill_panel(
    controls: Controls, game: Game[Any], seat: Seat[Any] | None, values: Item, lists: dict[str, list[Item]]
) -> None:
    if not controls.session.account and not values["roulette"]:
        values["panelTitle"], lists["rows"] = say("Recent results"), panel.recent_rows(controls.session.recent)
        return
    if not (seat and seat.results):
        pays = panel.every_payout(game) if values["twoSides"] else panel.paytable_for(game, controls.touched)
        values["panelTitle"], lists["rows"] = pays
        return
    values["panelTitle"] = say("This round") if seat is controls.session.seat else say("Last round")
    lists["rows"] = panel.result_rows(game, seat.results, with_paytable=not values["twoSides"])
    if not seat.live:
        values |= {"total": show_money(seat.net_cents, signed=True), "totalTone": spots.tone_of(seat.net_cents)}


def _buttons(controls: Controls, hint: str) -> list[Item]:
    return [
        {"key": offer_key(offer), "title": action_title(offer.action), "detail": _cost(offer)}
        | {"hint": say("Best play") if offer_key(offer) == hint else ""}
        | {"available": not offer.why_not and len(controls.picked) >= offer.picks, "stakes": bool(_cost(offer))}
        for offer in controls.session.offers()
    ]


def _cost(offer: Offer) -> str:
    return say("for less…") if offer.amounts else show_money(offer.stake_cents) if offer.stake_cents else ""
