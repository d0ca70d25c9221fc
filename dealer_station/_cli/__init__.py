"""`dealer-station`. Each command imports what it needs when it runs, so that the rest start quickly."""

from _livebank.command_line import new_app

from . import access, archive, books, cage, cash, install, stations, supervising, validators, video

app = new_app("Run live-dealer tables: the station, its console, its staff and its books.")
for _module in (install, access, cash, supervising, cage, validators, books, archive, stations, video):
    app.add_typer(_module.commands)
