"""A sheet over the felt: a title, some words, and perhaps a keypad, a list or a picture."""

from dataclasses import asdict, dataclass, field

from _livebank.wording import say

from . import Item


@dataclass
class Sheet:
    title: str = ""  # none is showing while this is empty
    text: str = ""
    buttons: dict[str, str] = field(default_factory=dict)  # key, and title
    keypad: bool = False
    entry: str = ""
    rows: list[Item] = field(default_factory=list)
    picture: str = ""  # SVG
    cards: list[str] = field(default_factory=list)
    huge: bool = False

    def press(self, key: str) -> None:
        if self.keypad:
            self.entry = self.entry[:-1] if key == "←" else (self.entry + key)[:24]

    def shown(self) -> Item:
        buttons = [{"key": key, "title": say(title)} for key, title in self.buttons.items()]
        return asdict(self) | {"title": say(self.title), "text": say(self.text), "buttons": buttons}
