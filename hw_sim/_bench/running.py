"""What a real station does over time, and when its terminals fail: memory, idling, a restart and a stall."""

import signal
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

import psutil

from hw_sim._harness.bank import Bank, Stuck
from hw_sim._harness.postgres import PostgresServer
from hw_sim._harness.two_stations import TwoStations
from protocol import Credentials, Link, requests
from protocol._client import allow_open_files
from protocol.replies import Update
from table_games._games import benchmark_bets

from . import latency
from .floor import SECOND_TABLE, RestOfFloor
from .rows import Figures
from .table import CAP, TABLE, Players, command_all

_FLOOD = 40_000  # broadcasts; more than the queues and the kernel hold for one connection


def memory_over(rounds: int, play_round: Callable[[], None], process: psutil.Process) -> Figures:
    figures = {}
    for number in range(1, rounds + 1):
        play_round()
        if number in (rounds // 10, rounds // 2, rounds):
            figures[f"mb_after_{number}_rounds"] = process.memory_info().rss / 1e6
    return figures


def cpu_percent(process: psutil.Process, idle: Callable[[], object]) -> float:
    """Of one core."""
    process.cpu_percent()
    idle()
    return process.cpu_percent()


def _wear_in(players: Players) -> None:
    """ZeroMQ's queues take up their memory over their first 512 messages, which in play would be hours."""
    for _ in range(22):
        for link in players.links:
            for _ in range(25):
                link.send(requests.Request(requests.VERSION, "wear", requests.Ping()))
        command_all(players.bank, [requests.Identify(1)] * 25)
        players.bank.settle()


def station(terminals: int, rounds: int, idle_seconds: float) -> Figures:
    with ExitStack() as stack:
        bank = stack.enter_context(Bank(TABLE | CAP, SECOND_TABLE))
        bank.restart_station()  # as on any day but the first, when it also makes its database
        players = Players(bank, terminals)
        RestOfFloor(bank, terminals + 1, stack)
        process = psutil.Process(bank.station.process.pid)
        players.play_round()
        figures = {"mb_with_new_connections": process.memory_info().rss / 1e6}
        _wear_in(players)
        figures |= memory_over(rounds, players.play_round, process)
        until = time.monotonic() + idle_seconds

        def idled() -> bool:
            time.sleep(0.1)
            return time.monotonic() > until

        return figures | {"idle_cpu_percent": cpu_percent(process, lambda: bank.wait(idled, seconds=2 * idle_seconds))}


def reconnect(terminals: int) -> Figures:
    """The station is killed with every seat's bets accepted."""
    with Bank(TABLE) as bank:
        players = Players(bank, terminals)
        for session in players.sessions:
            session.place_bets(benchmark_bets(bank.game, players.random))
        bank.settle()
        bets = [dict(session.bets) for session in players.sessions]
        began = time.monotonic()
        bank.restart_station()
        answered = time.monotonic()
        bank.settle()
        if not all(bets) or [session.bets for session in players.sessions] != bets:
            raise Stuck("a bet did not outlast the restart")
        return {"kill_to_first_answer_s": answered - began, "kill_to_all_in_step_s": time.monotonic() - began}


def takeover(terminals: int) -> Figures:
    """The leader is killed, and then the next is frozen, with every seat's bets accepted."""
    figures: Figures = {}
    with PostgresServer() as server, TwoStations(server, TABLE) as bank:
        allow_open_files(8 * terminals)
        players = Players(bank, terminals)
        for session in players.sessions:
            session.place_bets(benchmark_bets(bank.game, players.random))
        bank.settle()
        bets = [dict(session.bets) for session in players.sessions]
        for name, number in (("kill", signal.SIGKILL), ("freeze", signal.SIGSTOP)):
            bank.wait_for_standby()
            leader = bank.leader
            began = time.monotonic()
            leader.station.process.send_signal(number)
            bank.wait(partial(_have_left, players, players.sessions[0].position[0]), "the terminals")
            bank.wait(lambda: bank.look().reader.up, "the reader")
            figures[f"{name}_to_all_in_step_s"] = time.monotonic() - began
            if not all(bets) or [session.bets for session in players.sessions] != bets:
                raise Stuck("a bet did not outlast the takeover")
            leader.station.kill()
            bank.wait(lambda: not bank.stations().standbys, "the old leader to be missed")
            leader.station.start()
    return figures


def _have_left(players: Players, run: str) -> bool:
    return all(session.in_step and session.position[0] != run for session in players.sessions)


def stall(terminals: int, rounds: int) -> Figures:
    """Cards to the others, without and with a terminal that has stopped reading and whose queues are full."""
    missed = []

    def stall_one(bank: Bank, stack: ExitStack) -> None:
        link = stack.enter_context(Link(Credentials.load(bank.enrol(terminals + 1))))
        bank.wait(link.receive, "the terminal to connect")
        command_all(bank, [requests.Identify(terminals + 1)] * _FLOOD)
        stack.callback(lambda: missed.append(_FLOOD - _identifications(link)))

    figures: Figures = {}
    for name, prepare in (("without", None), ("with", stall_one)):
        row = latency.cards_at_one_table(terminals, rounds, prepare).figures()
        figures |= {f"{name}_{key}": row[key] for key in ("p50_ms", "p99_ms", "floor_p50_ms")}
    return figures | {"broadcasts_that_it_missed": missed[0]}


def _identifications(link: Link) -> int:
    count = 0
    while link.sockets[1].poll(500):
        count += sum(isinstance(message, Update) and bool(message.identify_seat) for message in link.receive())
    return count
