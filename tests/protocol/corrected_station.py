"""`dealer-station`, with Casino War under a later version of its rules."""

from dealer_station._cli import app
from tests.table_games.corrected import corrected_casino_war

if __name__ == "__main__":
    with corrected_casino_war():
        app()
