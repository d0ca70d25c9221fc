"""A baccarat table whose Angel Eye shoe plays the game itself, and withholds each face until the round is dealt."""

from hw_sim._devices.twins import card_byte
from protocol import requests
from tests.virtual import Table

PLAYER_WINS = "9s 8d Kh Qc"
BANKER_WINS = "2s 7c 9s 7h Qd"
POSITIONS = (0x81, 0x91, 0x82, 0x92, 0x83, 0x93)
PLAYER, BANKER = 0x90, 0xC0


class Shoe(Table):
    def __init__(self, **table):
        super().__init__("baccarat", reader={"protocol": "angel-eye"}, **table)
        self.twin = self.shoe.twin

    def draw(self, cards):
        for card in cards.split():
            self.shoe.draw(card)
        self.run()

    def report(self, kind, *payload):
        self.write(self.twin.frame(kind, *payload))
        self.run()

    def send_round(self, cards, result, positions=POSITIONS):
        """Whatever the rules make of it."""
        placed = list(zip(positions, cards.split(), strict=False))
        for position, _ in placed:
            self.report("D", position, 0x80)
        for position, card in placed:
            self.report("I", position, card_byte(card))
        if result:
            self.report("G", result)

    def remedy(self, action, card=""):
        self.command(requests.Remedy(self.look().fault.id, action, card), supervised=True)
        self.run()

    def void(self):
        self.command(requests.Void(self.look().status.round, "test"), supervised=True)
        self.run(1)

    @property
    def fault(self):
        fault = self.look().fault
        return fault and fault.kind

    @property
    def felt(self):
        places = self.session.seat.felt.places
        return places["player"], places["banker"]

    @property
    def scoreboard(self):
        return self.ask(1, requests.Join()).answer.scoreboard


def enter_by_hand(table, cards):
    for card in cards.split():
        table.remedy("enter", card)
