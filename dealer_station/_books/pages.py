"""A recalled round, as text and as a page. Whatever staff typed stays text."""

from collections.abc import Callable
from dataclasses import dataclass

from jinja2 import Environment, PackageLoader
from markupsafe import Markup

from _livebank.media.card_art import BACK, card_svg
from _livebank.wording import printable
from protocol.replies import RoundRecord, Step


@dataclass(frozen=True)
class Film:
    """A round's clip, for its page. With no `address` there are only the `lines`, which say why."""

    address: str
    lines: list[str]
    seconds_into: Callable[[int], float | None] = lambda _: None  # from the station's time, unless that part is missing


def step_words(step: Step) -> str:
    return printable(": ".join([step.text, *(card for card in step.cards if card != BACK)]))


def round_as_text(record: RoundRecord) -> str:
    steps = (f"{step.time}  {f'seat {step.seat}' if step.seat else '':9} {step_words(step)}" for step in record.steps)
    return "\n".join([record.heading, *(f"{name}: {value}" for name, value in record.facts), "", *steps])


def round_as_html(record: RoundRecord, film: Film | None = None) -> str:
    template = Environment(loader=PackageLoader(__package__), autoescape=True).get_template("round.html")
    return template.render(record=record, film=film, words=step_words, face=lambda card: Markup(card_svg(card)))
