"""The console on a floor with a standby."""

from dealer_station._console.app import CashierConsole
from hw_sim._harness.two_stations import TwoStations
from tests.dealer_station.console.operating import Operator


def test_it_names_the_leader_hands_over_warns_of_no_standby_and_holds_without_the_database(qtbot, postgres):
    with TwoStations(postgres, {"game": "casino-war", "shoe": {"shuffle": "continuous"}}) as bank:
        first, second = bank.machines
        operator = Operator(qtbot, bank)
        console = operator.console
        cashiers = Operator(qtbot, bank, window=CashierConsole).console
        operator.until(lambda: cashiers.header.health == f"Station {first.host} leads" and not cashiers.caution.text())
        operator.until(lambda: f"Station {first.host} leads" in console.header.health and not console.caution.text())
        operator.touch("Supervisor", "Hand over to the standby")
        operator.approve()
        assert dict(operator.review.rows)["Standing by"] == second.host
        operator.touch("Hand over")
        operator.until(lambda: f"Station {second.host} leads" in console.header.health)

        first.station.kill()
        operator.until(lambda: console.caution.text() == "There is no standby. Call a supervisor.")
        operator.until(lambda: cashiers.caution.text() == console.caution.text())
        assert cashiers.header.health == f"Station {second.host} leads"
        operator.touch("Supervisor", "Hand over to the standby")
        operator.is_told("There is no standby")

        second.line.cut_at((b"",), after=False)  # at its next word
        operator.reads("STOP: play is held")
        assert "the database cannot be used" in console.banner.instruction.detail and "Buy-in" in operator.disabled
        second.line.mend()
        operator.reads("WAIT: betting")
