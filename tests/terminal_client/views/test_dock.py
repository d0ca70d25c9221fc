from terminal_client._session.controls import Controls
from terminal_client._views.dock import dock_view
from tests.virtual import Table


def test_the_chips_are_dimmed_while_a_card_that_was_drawn_early_holds_the_betting():
    table = Table("baccarat")
    table.bet(banker=10)
    controls = Controls(table.session)
    assert dock_view(controls, show_hints=False).can_bet
    table.shoe.draw("9s")
    table.run()
    dock = dock_view(controls, show_hints=False)
    assert (table.session.status.phase, dock.can_bet, dock.can_clear) == ("betting", False, False)
