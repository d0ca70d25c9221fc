"""What the camera's twin draws, from what the station's own code sends it."""

import pytest
from PySide6.QtCore import QRect

from hw_sim._camera.lying import cards_on
from hw_sim._camera.scene import Scene
from hw_sim._camera.twin import run_twin
from table_games import SettingsError, game_names
from tests.terminal_client.views.test_room import sample_moves
from tests.virtual import Table

ABOVE_THE_CLOCK = QRect(0, 0, 320, 160)


def picture_of(table):
    """Once the dealer's hand is back at the shoe."""
    scene = Scene(table.game, (320, 180))
    scene.picture(cards_on(table.session), now=0)
    return scene.picture(cards_on(table.session), now=1).copy(ABOVE_THE_CLOCK)


def test_the_picture_tells_nothing_of_the_hole_card_until_it_is_turned(qapp):
    tables = [Table(timing={"confirm_results": True}) for _ in "12"]
    empty = picture_of(tables[0])
    for table, hole_card in zip(tables, ("Tc", "9s"), strict=True):
        table.deal(f"Ts 9d Th {hole_card}")
    assert empty != picture_of(tables[0]) == picture_of(tables[1])
    for table in tables:
        table.session.decide("stand")
        table.run()
    assert picture_of(tables[0]) != picture_of(tables[1])


@pytest.mark.parametrize("game", game_names())
def test_every_card_that_is_dealt_to_a_hand_has_a_place_of_its_own(game):
    table = Table(game, timing={"confirm_results": True})
    list(sample_moves(table))
    lying = cards_on(table.session).values()
    places = table.session.seat.felt.places
    dealt = [card for place in places if place != "burn" for card in places[place]]
    assert sorted(card.card for card in lying) == sorted(dealt)
    assert len({(card.x, card.y) for card in lying}) == len(dealt)


def test_it_will_not_make_footage_for_a_real_table(tmp_path):
    table_file = 'game = "casino-war"\n[reader]\nport = "unused"\nprotocol = "bee"\n[camera]\nsource = "/dev/video0"\n'
    (tmp_path / "table.toml").write_text(table_file)
    with pytest.raises(SettingsError, match="not a test table"):
        run_twin(tmp_path, "1")
