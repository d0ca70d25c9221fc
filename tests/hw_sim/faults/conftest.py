from dataclasses import replace

import pytest

from dealer_station._service.handlers import HANDLERS


@pytest.fixture
def plant(monkeypatch):
    """Has `faulty(decide, context, request)` decide a kind of request, where `decide` is the station's own way."""

    def plant(kind, faulty):
        handler = HANDLERS[kind]
        monkeypatch.setitem(HANDLERS, kind, replace(handler, decide=lambda *given: faulty(handler.decide, *given)))

    return plant
