"""The criteria that a reader must meet, applied to the log of a trial.

Noise does not fail a reader, since a real Angel Eye makes some. If it costs a card, that does.
"""

from .log import TrialLog
from .readings import Reading, TrialStep
from .report import StepResult, describe
from .scoring import Score, score


def score_step(log: TrialLog, step: TrialStep) -> Score:
    """How the reader did on the cards of one step."""
    prompts = [prompt for prompt in log.prompts if prompt.step == step]
    readings = _readings(log, step)
    if log.round.shoe_plays:  # a face that was withheld and never came is a lost report, not an unread card
        readings = [reading for reading in readings if reading.card or not reading.withheld]
    return score(prompts, readings)


def judge_steps(log: TrialLog, reports_unread_cards: bool) -> list[StepResult]:
    """The result of each of the four steps. One that the trial did not finish is never a pass."""
    results = [_deck(log), _unread_card(log, reports_unread_cards), _cut_card(log), _unplug(log)]
    return [result if result.step in log.steps_done else StepResult(result.step, "not finished") for result in results]


def failures(log: TrialLog, steps: list[StepResult]) -> list[str]:
    """A line for each criterion that the reader has failed."""
    found = _card_faults(score_step(log, "deck"))
    if log.gaps:
        found.append(f"gaps in the numbering of its reports: {log.gaps}")
    if log.dropouts:
        found.append(f"times that the port went away unasked: {log.dropouts}")
    found += [f"{step.step}: {step.detail}" for step in steps if step.result == "failed" and step.step != "deck"]
    return found


def _card_faults(cards: Score) -> list[str]:
    faults = {
        "misread": [describe(misread) for misread in cards.misreads],
        "unread": cards.unread,
        "doubled": cards.doubles,
        "lost": cards.lost,
        "reported but not drawn": cards.phantoms,
    }
    return [f"{fault}: {', '.join(items)}" for fault, items in faults.items() if items]


def _deck(log: TrialLog) -> StepResult:
    return StepResult("deck", "failed" if _card_faults(score_step(log, "deck")) else "passed")


def _unread_card(log: TrialLog, reports_unread_cards: bool) -> StepResult:
    if taken_for := _taken_for(log, "unread card"):
        return StepResult("unread card", "failed", f"the covered card was taken for {taken_for}")
    if _readings(log, "unread card"):
        return StepResult("unread card", "passed")
    if reports_unread_cards:
        return StepResult("unread card", "failed", "the covered card left the shoe with no report")
    return StepResult("unread card", "unsupported", "the scanner said nothing, and did not take it for a card")


def _cut_card(log: TrialLog) -> StepResult:
    if taken_for := _taken_for(log, "cut card"):
        return StepResult("cut card", "failed", f"it was taken for {taken_for}")
    if log.cut_card_reported:
        return StepResult("cut card", "passed")
    said = "reported as unread" if _readings(log, "cut card") else "not reported"
    return StepResult("cut card", "unsupported", f"it was {said}, and not taken for a playing card")


def _unplug(log: TrialLog) -> StepResult:
    if log.unplug_fault:
        return StepResult("unplug", "failed", log.unplug_fault)
    if faults := _card_faults(score_step(log, "unplug")):
        return StepResult("unplug", "failed", f"after it, {'; '.join(faults)}")
    if log.unplug_noticed:
        return StepResult("unplug", "passed")
    return StepResult("unplug", "unsupported", "the port stayed open, so a station would not notice; it read on")


def _taken_for(log: TrialLog, step: TrialStep) -> str:
    """The playing card that the reader reported in a step, or an empty string if it reported none."""
    for reading in _readings(log, step):
        if reading.card:
            return reading.card
        if reading.withheld and log.round.shoe_plays:
            return "a card in play"
    return ""


def _readings(log: TrialLog, step: TrialStep) -> list[Reading]:
    return [reading for reading in log.readings if reading.step == step]
