"""Prometheus metrics. The counters start from nothing with each run, as Prometheus expects."""

from collections.abc import Iterator
from contextlib import contextmanager

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, start_http_server

from dealer_station._service.station import Outbox, Station
from table_games import SettingsError


class Metrics:
    """The counters and gauges that a station can serve to Prometheus."""

    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(f"livebank_{name}", meaning, labels, registry=registry)

        def gauge(name: str, meaning: str, *labels: str) -> Gauge:
            return Gauge(f"livebank_{name}", meaning, labels, registry=registry)

        self._rounds = counter("rounds", "Rounds that ended", "table", "end")
        self._staked = counter("staked_cents", "Stakes of final rounds", "table")
        self._paid = counter("paid_cents", "What final rounds paid back, stakes included", "table")
        self._refusals = counter("refusals", "Requests refused", "reason")
        self._online = gauge("terminals_online", "Terminals heard from lately")
        self._reader_up = gauge("reader_up", "1 while the reader is connected", "table")
        self._held = gauge("table_held", "1 while a fault holds the table", "table")
        self._worst = gauge("worst_case_cents", "The most that the round's bets can cost the house", "table")
        self._camera_up = gauge("camera_up", "1 while the camera has a picture", "table")
        self._recording = gauge("camera_recording", "1 while the picture is being recorded", "table")
        self._watchers = gauge("camera_watchers", "Screens that are sent the picture", "table")
        self._leads = gauge("leader", "1 while this station runs the tables, and 0 while it stands by")
        self._standbys = gauge("standbys", "Stations that could take over from this one, while it leads")
        self._database_up = gauge("database_up", "1 while this station can use its database")
        self._terms = counter("terms", "Times that this station has taken the lead")
        self._last_settlement = gauge(
            "last_settlement_seconds", "From the latest round's last input to its commit", "table"
        )
        buckets = (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1)
        self._commits = Histogram(
            "livebank_commit_seconds", "Time to commit a batch", buckets=buckets, registry=registry
        )
        self._settlements = Histogram(
            "livebank_settlement_seconds", "From a round's last input to its commit", buckets=buckets, registry=registry
        )

    def count(self, outbox: Outbox, commit_seconds: float | None, batch_seconds: float) -> None:
        """Count one batch of the loop."""
        if commit_seconds is not None:
            self._commits.observe(commit_seconds)
        if any(outcome.seats for _, outcome in outbox.ended_rounds):
            self._settlements.observe(batch_seconds)
        for table, outcome in outbox.ended_rounds:
            if outcome.seats:
                self._last_settlement.labels(table).set(batch_seconds)
            if outcome.finished:
                staked, net = outcome.takings
                self._rounds.labels(table, "void" if outcome.finished.void else "final").inc()
                self._staked.labels(table).inc(staked)
                self._paid.labels(table).inc(staked + net)
        for _, reply in outbox.replies:
            if reply.refusal:
                self._refusals.labels(reply.refusal.reason).inc()

    def note_leading(self) -> None:
        self._terms.inc()

    def note_standing_by(self, *, is_database_up: bool) -> None:
        """The tables' gauges are the leader's to give."""
        self._database_up.set(is_database_up)
        for gauge in (self._leads, self._standbys, self._online):
            gauge.set(0)
        for gauge in (self._reader_up, self._held, self._worst):
            gauge.clear()

    def sample(self, station: Station, online: set[int]) -> None:
        """Read the gauges. `online` are the ids of the keys that have been heard from lately."""
        self._online.set(sum(row.id in online and not row.revoked for row in station.state.keys.latest.values()))
        self._leads.set(1)
        self._database_up.set(1)
        self._standbys.set(len(station.leadership.standbys))
        for name, table in station.tables.items():
            self._reader_up.labels(name).set(table.state.carry.intake.reader_up)
            self._held.labels(name).set(bool(table.fault))
            self._worst.labels(name).set(table.state.exposure.worst_cents)
            if camera := table.config.camera:
                health = table.camera.health(station.clock.seconds())
                self._camera_up.labels(name).set(not health.trouble)
                self._recording.labels(name).set(camera.record and not health.trouble and not health.recording_trouble)
                self._watchers.labels(name).set(health.watchers)

    @contextmanager
    def served(self, port: int) -> Iterator[None]:
        """On loopback only, since this port alone is not encrypted."""
        try:
            server, _ = start_http_server(port, "127.0.0.1", self._registry)
        except OSError as error:
            raise SettingsError(f"cannot serve metrics on port {port}: {error.strerror}") from None
        with server:
            yield
            server.shutdown()
