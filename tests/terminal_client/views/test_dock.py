from terminal_client._views.dock import dock_view
from terminal_client._views.seating import Seating
from tests.virtual import Table


def test_the_chips_are_dimmed_while_a_card_that_was_drawn_early_holds_the_betting():
    table = Table("baccarat")
    table.bet(banker=10)
    seating = Seating(lambda request: None, table.seconds)
    seating.front.session = table.session
    assert dock_view(seating).can_bet
    table.shoe.draw("9s")
    table.run()
    dock = dock_view(seating)
    assert (table.session.status.phase, dock.can_bet, any(aid.available for aid in dock.aids)) == (
        "betting",
        False,
        False,
    )
