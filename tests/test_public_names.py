"""What is listed here has to keep working in every later release, so nothing joins it by accident."""

import pkgutil
from importlib import import_module

import pytest

PUBLIC = {
    "table_games": "Asked Card Closed Dealt Ended Event Game GameSettings GameSpec Offer Peeked Reason Refused Result "
    "Seat SettingsError ShownHand Turned format_money game_names load_game parse_card parse_money",
    "protocol": "Credentials KeyPair Link NoAnswer replies requests",
    "shoe_reader": "Decoder Driver PlayReport ProtocolName ReaderSettings ShoeEvent ShoePort",
    "dealer_station": "",
    "terminal_client": "SeatSession",
    "hw_sim": "Bank Stuck Twin",
}


@pytest.mark.parametrize("name", PUBLIC)
def test_a_package_shows_these_names_and_no_others(name):
    package = import_module(name)
    modules = [module.name for module in pkgutil.iter_modules(package.__path__) if not module.name.startswith("_")]
    assert sorted([*getattr(package, "__all__", ()), *modules]) == PUBLIC[name].split()
