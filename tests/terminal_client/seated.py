"""Seat 1's whole screen, with no Qt, at a station in memory."""

from functools import partial

import msgspec

from hw_sim._faults.virtual import key_of
from protocol import requests
from terminal_client._session.controls import SURPRISE_SECONDS
from terminal_client._views.dock import Aid, use_aid
from terminal_client._views.screen import screen_view
from terminal_client._views.seating import Seating
from tests.virtual import Table


class Seated:
    """It takes the place of the table's own terminal. An `earlier_station` numbers no sittings, and knows no Ready."""

    def __init__(self, *arguments, earlier_station=False, **keys):
        self.table = Table(*arguments, **keys)
        self.earlier_station = earlier_station
        self.seating = Seating(self._send, self.table.seconds)
        self.table.terminals[1] = self
        self.table.run(2)

    def _send(self, request):
        if self.earlier_station and isinstance(request.body, requests.Ready):
            request = msgspec.structs.replace(request, body=requests.Look())  # which a seat is refused
        self.table.send(key_of(1), request)

    def run(self, arrivals):
        for message in arrivals:
            if self.earlier_station and getattr(message, "account", None):
                message = msgspec.structs.replace(message, account=msgspec.structs.replace(message.account, sitting=0))
            self.seating.receive(message)
        self.seating.tick()
        self.seating.follow_menu()

    @property
    def controls(self):
        return self.seating.front

    @property
    def session(self):
        return self.controls.session

    @property
    def view(self):
        return screen_view(self.seating)

    def aid(self, key):
        return next(aid for aid in self.view.dock.aids if aid.key == key)

    def meters(self):
        return {meter.key: meter.amount for meter in self.view.dock.meters.meters}

    def touch(self, *names):
        """Each in its own good time. The names are those of the QML's items."""
        for name in names:
            self.table.run(SURPRISE_SECONDS)
            self.tap(name)

    def tap(self, name):
        """At once, as the second half of a double tap is."""
        kind, _, key = name.partition(" ")
        seating = self.seating
        controls = self.controls
        slots = {
            "spot": partial(controls.bet, key),
            "chip": lambda: controls.choose_chip(int(key)),
            "action": partial(controls.act, key),
            "pick": partial(controls.pick_card, key),
            "confirm": controls.insist,
            "cancel": controls.go_back,
            "table": partial(seating.bring_to_front, key),
            "overlay": partial(seating.menu.press, key, controls),
            "shortcut": partial(seating.menu.open, controls, key),
        }
        seating.wake()
        slots.get(kind, lambda: use_aid(seating, Aid(kind)))()
        self.table.run()
