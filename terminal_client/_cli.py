"""`player-terminal`: one seat's touch screen."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from _livebank.command_line import Version, new_app, plain_errors, require_display
from _livebank.geometry import parse_geometry
from _livebank.settings import one_of
from protocol import Credentials
from protocol._client import Address
from table_games import SettingsError

from ._devices.settings import DeviceSettings
from ._languages import LANGUAGES
from ._session.pairing import pair

VIDEO_SIZES = ("auto", "full", "lower", "off")

app = new_app("One seat's touch screen.", has_subcommands=False)


@app.command(no_args_is_help=True)
def main(
    key: Annotated[Path, typer.Option(help="The seat's key file. If it is not there yet, pairing writes it.")],
    station: Annotated[Path | None, typer.Option(help="The file from dealer-station address, for pairing.")] = None,
    code: Annotated[str, typer.Option(help="Pair with this code and exit, with no window.")] = "",
    vouchers: Annotated[Path | None, typer.Option(help="A folder for each voucher, as SVG to print.")] = None,
    display: Annotated[bool, typer.Option("--display", help="Be the bank's big screen, which has no seat.")] = False,
    table: Annotated[int, typer.Option(min=1, max=99, help="The table that a display shows.")] = 1,
    language: Annotated[str, typer.Option(help="en, es or zh. Players can change it.")] = "en",
    windowed: Annotated[bool, typer.Option("--windowed", help="Open a window, and not the full screen.")] = False,
    kiosk: Annotated[bool, typer.Option("--kiosk", help="Hide the pointer, and refuse to be closed.")] = False,
    video: Annotated[
        str, typer.Option(help="The size of live video: full, lower, off, or auto for lower until it is enlarged.")
    ] = "auto",
    geometry: Annotated[str, typer.Option(metavar="WxH+X+Y", help="Open a window of this size and place.")] = "",
    title: Annotated[str, typer.Option(help="The window's title.")] = "",
    bill_validator: Annotated[
        str | None, typer.Option(metavar="PORT", help="The serial device of a JCM ID-003 validator.")
    ] = None,
    validator_country: Annotated[
        list[str] | None, typer.Option(help="The currency of one of its country codes, such as 2A=GBP.")
    ] = None,
    ticket_printer: Annotated[
        str | None, typer.Option(metavar="PORT", help="A printer's serial device, or socket://HOST:PORT.")
    ] = None,
    printer_protocol: Annotated[str | None, typer.Option(help="tcl, if not given, or escpos.")] = None,
    printer_baud: Annotated[
        int | None, typer.Option(min=300, max=4_000_000, help="The protocol's usual rate, if not given.")
    ] = None,
    version: Version = False,
) -> None:
    """Play one seat. The key file says which seat, and where its station is."""
    with plain_errors(), ExitStack() as stack:
        language = one_of(language, LANGUAGES, "--language")
        video = one_of(video, VIDEO_SIZES, "--video")
        place = parse_geometry(geometry) if geometry else None
        for folder in (vouchers, key.parent):
            if folder and not folder.is_dir():
                raise SettingsError(f"{folder}: there is no such folder")
        devices = DeviceSettings(
            validator=bill_validator,
            countries=validator_country or (),
            printer=ticket_printer,
            protocol=printer_protocol,
            baud=printer_baud,
        )
        if display and devices.has_any:
            raise SettingsError("--display: a big screen has no validator or printer")
        fittings = devices.open(stack)
        address = Address.load(station) if station and (code or not key.exists()) else None
        if code:
            if not address:
                raise SettingsError("--code needs --station")
            pair(address, code, key)
            print(f"Paired. The key is in {key}")
            return
        if not address:
            Credentials.load(key)
        require_display()
        from ._qt.window import Options, run

        options = Options(
            vouchers=vouchers,
            display_table=str(table) if display else "",
            language=language,
            fullscreen=kiosk or not (windowed or place),
            kiosk=kiosk,
            video=video,
            geometry=place,
            title=title,
            fittings=fittings,
        )
        run(key, address, options)
