"""What the engineer was asked for, and what the reader said. It does no input or output."""

import re
from collections import Counter

from shoe_reader._driver import Driver, game_played_by
from shoe_reader._events import REREAD, ShoeEvent
from shoe_reader._play_reports import PlayReport
from table_games import Card

from .readings import Prompt, Reading, TrialStep
from .shoe_round import RoundInShoe

_ALARM_FOR_AN_UNREAD_CARD = re.compile("not read|unreadable", re.IGNORECASE)


class TrialLog:
    """The prompts and the readings of one trial, and the faults that were counted along the way."""

    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self.prompts: list[Prompt] = []
        self.readings: list[Reading] = []
        self.round = RoundInShoe(game_played_by(driver))
        self.is_answered = False  # the reader has answered the latest prompt
        self.is_connected = False
        self.steps_done: list[TrialStep] = []
        self.cut_card_reported = False
        self.unplug_noticed = False
        self.unplug_fault = ""
        self.gaps = 0  # in the numbers of a reader that numbers its reports
        self.dropouts = 0  # losses of the port that nobody asked for
        self.rereads = 0  # which the scanner's decoder dropped
        self.alarms: Counter[str] = Counter()
        self._gap_is_expected = False
        self._unread_reported_as = ""  # `unread` or `alarm`, if the latest event may be followed by the other

    def ask(self, step: TrialStep, card: Card | None = None) -> None:
        """Note a new prompt."""
        self.prompts.append(Prompt(step, card))
        self.is_answered = False

    def expect_unplug(self) -> None:
        """Note the prompt to unplug. What the reader sends while it is unplugged is lost through no fault of its."""
        self.ask("unplug")
        self._gap_is_expected = True

    def take(self, event: ShoeEvent) -> None:
        """Take in an event from the port. There must have been a prompt."""
        report = self._driver.play_report(event) if self._driver.play_report else None
        if event.event == "connected":
            self.is_connected = True
        elif event.event == "disconnected":
            self._take_disconnection()
        elif event.event == "gap":
            if not self._gap_is_expected:
                self.gaps += 1
        elif event.event in ("card", "unread") and (event.card or report):
            self._take_card(event.card, report)
        elif event.event == "unread" or (event.event == "alarm" and _ALARM_FOR_AN_UNREAD_CARD.search(event.detail)):
            self._take_unread(event)
        elif event.event == "cut":
            self._take_cut_card()
        elif event.event == "alarm":
            self.alarms[event.detail] += 1
        elif event == REREAD:
            self.rereads += 1
        elif report:
            self.round.follow(report)
        if event.mark and self.prompts[-1].card:
            self._gap_is_expected = False

    def drop_unfinished(self) -> None:
        """For a trial that ends early: drop a prompt that is still waiting, and the cards whose faces were to come."""
        unsettled = self.round.awaiting_faces() if self.round.shoe_plays or self._began_a_round() else []
        dropped = [reading.prompt for reading in unsettled]
        if not self.is_answered:
            dropped += self.prompts[-1:]
        self.prompts = [prompt for prompt in self.prompts if prompt not in dropped]
        self.readings = [reading for reading in self.readings if reading not in unsettled]

    def _began_a_round(self) -> bool:
        """Whether the latest card was withheld, as the first of a round is."""
        return bool(self.readings) and self.readings[-1].withheld

    def _take_disconnection(self) -> None:
        self.is_connected = False
        prompt = self.prompts[-1]
        if prompt.step == "unplug" and not prompt.card:
            self.unplug_noticed = True
        else:
            self.dropouts += 1

    def _take_cut_card(self) -> None:
        if self.prompts[-1].step == "cut card":
            self.cut_card_reported = True
            self.is_answered = True
        else:
            self.alarms["a cut card, when none was asked for"] += 1

    def _take_card(self, card: Card | None, report: PlayReport | None) -> None:
        """A card with its face, or one that a shoe which plays the game has reported without it."""
        prompt = self.prompts[-1]
        earlier_step = self._step_of_an_earlier_card(card)
        reading = Reading(earlier_step or prompt.step, prompt, card, withheld=card is None)
        self.readings.append(reading)
        if not earlier_step:
            self.is_answered = True
        if report and report.place:
            self.round.place(report, reading)
        elif report and report.kind == "overdrawn":
            self.round.overdraw(reading)
        self._unread_reported_as = "" if card or self.round.shoe_plays else "unread"

    def _step_of_an_earlier_card(self, card: Card | None) -> TrialStep | None:
        """If `card` is a double or has come late, the step that it belongs to. It is then no answer to this prompt."""
        if card is None or card == self.prompts[-1].card:
            return None
        if self.readings and card == self.readings[-1].card:
            return self.readings[-1].step
        if len(self.prompts) > 1 and card == self.prompts[-2].card:
            return self.prompts[-2].step
        return None

    def _take_unread(self, event: ShoeEvent) -> None:
        """A shoe may report one unread card twice: as a card, and with an alarm."""
        if self._unread_reported_as not in ("", event.event):
            self._unread_reported_as = ""
            return
        self._unread_reported_as = event.event
        prompt = self.prompts[-1]
        if prompt.card or prompt.step == "cut card":  # at other times it is a scanner's greeting, or the like
            self.readings.append(Reading(prompt.step, prompt, None))
            self.is_answered = True
