"""How the player likes the screen. It is not stored, so a restart goes back to the defaults."""

from dataclasses import dataclass

from _livebank.wording import say
from terminal_client._languages import LANGUAGES


@dataclass
class Preferences:
    language: str = "en"
    sound: bool = True
    four_colours: bool = False
    motion: bool = True
    hints: bool = True  # where the table allows them

    @property
    def pace(self) -> int:
        """What the length of every animation is multiplied by."""
        return int(self.motion)

    def change(self, key: str) -> None:
        if key in LANGUAGES:
            self.language = key
        elif key:
            setattr(self, key, not getattr(self, key))

    def titles(self, hints_allowed: bool) -> dict[str, str]:
        hints = {"hints": say("Hints: on") if self.hints else say("Hints: off")} if hints_allowed else {}
        return {key: "✓ " * (key == self.language) + name for key, name in LANGUAGES.items()} | {
            "sound": say("Sound: on") if self.sound else say("Sound: off"),
            "four_colours": say("Deck: four colours") if self.four_colours else say("Deck: two colours"),
            "motion": say("Motion: full") if self.motion else say("Motion: reduced"),
            **hints,
        }
