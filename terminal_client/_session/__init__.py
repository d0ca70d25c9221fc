"""The state of one seat: its session with the station, its chips and its choices. There is no Qt here."""
