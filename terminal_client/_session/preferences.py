"""How the player likes the screen. It is not stored, so a restart or a new player goes back to the defaults."""

from dataclasses import dataclass, fields

from terminal_client._languages import LANGUAGES


@dataclass
class Preferences:
    """What the menu's Settings page changes."""

    language: str = "en"
    sound: bool = True
    four_colours: bool = False
    motion: bool = True
    hints: bool = True  # where the table allows them

    def reset(self, language: str) -> None:
        """Go back to the defaults, in the terminal's own language."""
        for setting in fields(self):
            setattr(self, setting.name, setting.default)
        self.language = language

    def change(self, setting: str) -> None:
        """Choose the language whose code is `setting`, or turn the flag of that name on or off."""
        if setting in LANGUAGES:
            self.language = setting
        else:
            setattr(self, setting, not getattr(self, setting))
