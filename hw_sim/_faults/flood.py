"""What a key that floods the station sends."""

from collections.abc import Iterator
from itertools import count
from secrets import token_hex

from protocol import requests
from protocol.replies import ConsoleView
from table_games._games import build_game

FLOODING_SEAT = 9  # it has no credit
_REQUESTS_A_BET = 25


def flood_of_requests(view: ConsoleView) -> Iterator[requests.Request]:
    """Pings without end, and among them bets that must be refused."""
    flood = token_hex(4)
    bet = requests.PlaceBets(view.status.round, {build_game(view.spec).wagers()[0]: 10_00}, view.status.rules)
    for number in count(1):
        body = requests.Ping() if number % _REQUESTS_A_BET else bet
        yield requests.Request(requests.VERSION, f"{flood} {number}", body)
