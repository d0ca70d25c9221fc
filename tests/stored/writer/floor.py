"""The release's own station, decoders and seat sessions in one process, on a clock that the script moves."""

from contextlib import ExitStack, closing
from datetime import datetime
from functools import partial

import tomli_w
from dealer_station._data_folder import OWN_KEYS, DataFolder
from dealer_station._floor import Clock
from dealer_station._par_sheets import ParSheets
from dealer_station._station import Station
from dealer_station._table_file import load_tables
from hw_sim._shoes import SimulatedShoe

from dealer_station._storage.sqlite import open_writer
from dealer_station._storage.store import Store
from protocol import KeyPair, requests
from protocol._wire import decode_reply, decode_update, encode, request_ids
from shoe_reader import ShoeEvent
from table_games import Reason, Refused
from terminal_client import SeatSession

SUPERVISOR = requests.Approval("Supervisor", "1111")
CASHIER = requests.Approval("Cashier", "2222")
DEALER = requests.Approval("Dealer", "3333")


class Cable:
    """Takes a simulated shoe's bytes through its table's decoder to the station."""

    port = "in this process"

    def __init__(self, floor, table):
        self._floor = floor
        self._table = table

    def write(self, data):
        for event in self._floor.decoders[self._table].feed(data, self._floor.now):
            self._hear(event)

    def plug(self):
        self._hear(ShoeEvent("connected"))

    def unplug(self):
        self._hear(ShoeEvent("disconnected", detail="device disconnected"))

    def _hear(self, event):
        station = self._floor.station
        station.hear(station.tables[self._table], event)
        self._floor.settle()


class Floor:
    """Methods act on `table`. `wire` collects every message that is sent, either way."""

    def __init__(self, path, opening_time):
        path.mkdir(parents=True)
        self.folder = DataFolder(path)
        self.now = datetime.fromisoformat(opening_time).timestamp()
        self.table = "1"
        self.documents = {}
        self.shoes = {}
        self.seat_keys = {}
        self.sessions = {}
        self.wire = []
        self._waiting = []
        self._replies = {}
        self._ids = request_ids()
        self._stack = ExitStack()

    def write_table(self, number, **keys):
        """Write a table file, or change keys of the one that is there."""
        document = self.documents.setdefault(number, {"number": number})
        document.update(keys)
        document["reader"] = {"port": f"/dev/livebank-reader-{number}", **document["reader"]}
        (self.folder.path / f"table-{number}.toml").write_text(tomli_w.dumps(document), encoding="utf-8")

    def start(self):
        """Start the station, or stop it and start it again."""
        self.stop()
        folder = self.folder
        self._stack.enter_context(folder.claimed())
        folder.station_keys()
        seal_key = folder.seal_key()
        store = Store(self._stack.enter_context(closing(open_writer(folder.database))), seal_key)
        sheets = self._stack.enter_context(closing(ParSheets(folder.par_sheets)))
        clock = Clock(self.seconds, self.seconds)
        self.station = Station(load_tables(folder.table_files()), store, sheets, clock)
        for role in OWN_KEYS:
            self.station.add_own_key(folder.own_keys(role).public, role)
        self.owner = folder.own_keys("owner").public
        self.decoders = {}
        for number, table in self.station.tables.items():
            self.decoders[number] = table.config.reader.decoder(table.play.carry.intake.mark)
            self.shoes.setdefault(number, SimulatedShoe(table.config.reader.protocol, Cable(self, number)))
            self.shoes[number].plug()
        self.wait(1)

    def stop(self):
        self._stack.close()

    def seconds(self):
        return self.now

    @property
    def shoe(self):
        return self.shoes[self.table]

    @property
    def game(self):
        return self.station.tables[self.table].play.game

    @property
    def round(self):
        return self.look().status.round

    def send(self, key, request):
        self.wire.append(request)
        self._waiting.append((key, encode(request)))

    def settle(self):
        """Pass messages between the station and the seats until neither has more to say."""
        while True:
            waiting = self._waiting
            self._waiting = []
            for key, data in waiting:
                self.station.receive(key.encode(), key, data)
            outbox = self.station.commit()
            for route, reply in outbox.replies:
                self.wire.append(reply)
                self._replies[reply.id] = reply
                for seat, session in self.sessions.items():
                    if self.seat_keys[seat].public.encode() == route:
                        session.receive(decode_reply(encode(reply)))
            self._broadcast(outbox.updates)
            if not self._waiting:
                return

    def _broadcast(self, updates):
        self.wire += updates
        for update in updates:
            for session in self.sessions.values():
                session.receive(decode_update(encode(update)))

    def wait(self, seconds):
        """Move the clock on, and close the windows that have run out."""
        self.now += seconds
        self.station.close_due_windows()
        self.settle()
        self._broadcast(self.station.heartbeats())
        self.settle()

    def exchange(self, key, request):
        """Send a request, and return its reply, though that be a refusal."""
        self.send(key, request)
        self.settle()
        return self._replies.pop(request.id)

    def request(self, body, approval=None):
        return requests.Request(requests.VERSION, next(self._ids), body, self.table, approval)

    def ask(self, body, approval=None, *, seat=0, key=""):
        """Send a request as the owner, a seat or a key. Returns the answer, and raises a refusal."""
        key = self.seat_keys[seat].public if seat else key or self.owner
        reply = self.exchange(key, self.request(body, approval))
        if reply.refusal:
            raise Refused(Reason(reply.refusal.reason), reply.refusal.message)
        return reply.answer

    def refused(self, reason, body, approval=None, *, seat=0):
        """Send a request that must be refused for `reason`."""
        try:
            self.ask(body, approval, seat=seat)
        except Refused as refusal:
            if refusal.reason != reason:
                raise
        else:
            raise AssertionError(f"{body} was not refused")

    def look(self):
        return self.ask(requests.Look())

    def seat_row(self, seat):
        return next(row for row in self.look().seats if row.seat == seat)

    def add_staff(self):
        for member in (SUPERVISOR, CASHIER, DEALER):
            self.ask(requests.AddStaff(member.name, member.name.lower(), member.pin))

    def enrol(self, seat):
        self.seat_keys[seat] = KeyPair.generate()
        self.ask(requests.Enrol(self.seat_keys[seat].public, seat))

    def sit(self, table, *seats):
        """Move to a table, with a terminal for each of `seats` and no others."""
        self.table = str(table)
        self.sessions = {
            seat: SeatSession(partial(self.send, self.seat_keys[seat].public), self.seconds, table=self.table)
            for seat in seats
        }
        self.wait(1)

    def open_table(self):
        self.ask(requests.SignIn(), DEALER)
        self.ask(requests.Open())

    def bet(self, seat, **dollars):
        session = self.sessions[seat]
        session.place_bets({wager: 100 * amount for wager, amount in dollars.items()})
        self.settle()
        assert not session.refusal, session.refusal

    def deal(self, cards=""):
        """Close the betting, and draw these cards."""
        self.ask(requests.CloseBetting(self.round))
        self.draw(cards)

    def draw(self, cards):
        for card in cards.split():
            self.wait(1)
            self.shoe.draw(card)

    def decide(self, action, *seats):
        for seat in seats or list(self.sessions):
            self.sessions[seat].decide(action)
            self.settle()

    def remedy(self, kind, action, card="", approval=None):
        """Answer the fault, which must be of this kind."""
        fault = self.look().fault
        assert fault and fault.kind == kind, fault
        self.ask(requests.Remedy(fault.id, action, card), approval)

    def finish(self):
        """End the pause on a round's result."""
        view = self.look()
        assert view.status.phase == "result" and not view.fault, view.instruction
        if view.confirm_results:
            self.ask(requests.ConfirmResult(view.status.round))
        else:
            self.wait(view.remaining_ms / 1000 + 0.01)
