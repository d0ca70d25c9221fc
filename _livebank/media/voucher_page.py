"""A voucher as a page of SVG, which terminals, the console and the command line all show and print."""

import re
from html import escape
from typing import Protocol

from _livebank.wording import ENGLISH, Voice

WIDTH = 780
HEIGHT = 330


class Voucher(Protocol):
    """What the page needs of a voucher."""

    @property
    def serial(self) -> int: ...
    @property
    def cents(self) -> int: ...
    @property
    def issued(self) -> str: ...
    @property
    def number(self) -> str: ...
    @property
    def expires(self) -> str: ...


def grouped(number: str) -> str:
    """A voucher's number in groups of three digits, for reading aloud."""
    return " ".join(re.findall(".{1,3}", number))


def voucher_svg(voucher: Voucher, voice: Voice = ENGLISH, *, is_duplicate: bool = False) -> str:
    """The voucher as SVG, 156 by 66 mm, with its number as an Interleaved 2 of 5 barcode."""
    import barcode  # every command loads this module, and few draw a voucher

    [modules] = barcode.get("itf", voucher.number).build()
    left = (WIDTH - 2 * len(modules)) // 2
    bars = "".join(
        f"M{left + 2 * bar.start()} 150h{2 * len(bar[0])}v90h-{2 * len(bar[0])}z" for bar in re.finditer("1+", modules)
    )
    until = f", until {voucher.expires}" if voucher.expires else ""
    lines = (
        (48, 26, "CASH-OUT TICKET: DUPLICATE" if is_duplicate else "CASH-OUT TICKET"),
        (120, 60, voice.money(voucher.cents)),
        (274, 28, grouped(voucher.number)),
        (310, 17, f"Serial {voucher.serial}, issued {voucher.issued[:16]}. Pays the bearer, once{until}."),
    )
    style = 'font-family="sans-serif" text-anchor="middle"'
    texts = "".join(
        f'<text x="{WIDTH // 2}" y="{y}" font-size="{size}" {style}>{escape(text)}</text>' for y, size, text in lines
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="156mm" height="66mm" viewBox="0 0 {WIDTH} {HEIGHT}">'
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/><path d="{bars}"/>{texts}</svg>'
    )
