"""A sheet as JSON, as tables of words, and as a page to print."""

from collections.abc import Iterator, Mapping
from typing import Any

from jinja2 import Environment, PackageLoader

from _livebank.grids import Grid
from _livebank.wording import Voice, joined, sentence
from table_games._engine.game import Game
from table_games._games.registry import line_text, title_of
from table_games._listing import game_grids

from .sheet import Odds, ParSheet
from .simulation import Trial

_UNITS = "Edges, deviations and payouts are in units of the first stake. A hit is a round that ends ahead."


def as_json(game: Game[Any], sheet: ParSheet) -> dict[str, object]:
    """The par sheet as `table-games par --json` prints it."""
    wagers = {wager: _wager_json(odds) for wager, odds in sheet.wagers.items()}
    return {"game": game.spec.name, "fingerprint": game.spec.fingerprint(), "rules": game.spec.rules, "wagers": wagers}


def _wager_json(odds: Odds) -> dict[str, object]:
    edge = odds.edge_percent
    interval = [round(edge - odds.interval_percent, 6), round(edge + odds.interval_percent, 6)]
    return {
        "house_edge_percent": round(edge, 6),
        "method": _method(odds),
        **({"confidence_interval_percent": interval, "confidence": 0.95, "rounds": odds.rounds} if odds.rounds else {}),
        "favours_player": odds.favours_player,
        "hit_frequency_percent": round(100 * odds.hit_frequency, 6),
        "standard_deviation": round(odds.deviation, 6),
        "top_payout": odds.top_payout,
        "strategy": odds.strategy,
        "note": odds.note,
        "other_edges_percent": {case: round(other, 6) for case, other in odds.other_edges.items()},
        "lines": [{"line": line.name, "net": line.net, "probability": line.probability} for line in odds.lines],
    }


def trials_as_json(trials: Mapping[str, Trial]) -> dict[str, object]:
    """A simulation's wagers as `table-games simulate --json` prints them."""
    return {
        wager: {
            "house_edge_percent": round(trial.edge_percent, 6),
            "method": "simulated",
            "margin_percent": round(trial.interval_percent, 6),
            "par_edge_percent": round(trial.odds.edge_percent, 6),
            "agrees": not any(trial.faults()),
            "faults": list(trial.faults()),
        }
        for wager, trial in trials.items()
    }


def _method(odds: Odds) -> str:
    return "simulated" if odds.rounds else "exact"


def _number(value: float) -> str:
    return f"{value:,.4f}".rstrip("0").rstrip(".")


def _one_in(probability: float) -> str:
    if probability > 0.001:
        return f"{1 / probability:,.1f}"
    return f"{1 / probability:,.0f}" if probability > 1e-9 else f"{1 / probability:.1e}"


def sheet_grids(sheet: ParSheet) -> Iterator[Grid]:
    """A summary of every wager, and then a grid of each wager's lines."""
    summary = [
        (
            title_of(wager),
            _method(odds),
            f"{odds.edge_percent:.2f} ± {odds.interval_percent:.2f}" if odds.rounds else f"{odds.edge_percent:.4f}",
            f"{100 * odds.hit_frequency:.2f}",
            f"{odds.deviation:.3f}",
            _number(odds.top_payout),
        )
        for wager, odds in sheet.wagers.items()
    ]
    headings = ("Wager", "Method", "House edge %", "Hit %", "Deviation", "Top payout")
    warnings = [f"WARNING: {favour}." for favour in sheet.favours()]
    yield Grid("", headings, summary, figures=4, notes=[*warnings, _UNITS])
    for wager, odds in sheet.wagers.items():
        lines = [
            (
                sentence(line_text(line.name)),
                _number(line.net),
                f"{line.probability:.8f}" if line.probability > 1e-6 else f"{line.probability:.2e}",
                _one_in(line.probability),
                f"{100 * line.net * line.probability:z.4f}",
            )
            for line in odds.lines
        ]
        notes = [odds.strategy, odds.note]
        if odds.rounds:
            notes.append(f"{odds.rounds:,} seeded rounds; a 95% interval.")
        notes += [f"House edge {case}: {edge:.4f}%." for case, edge in odds.other_edges.items()]
        line_headings = ("Line", "Net", "Probability", "One in", "Return %")
        yield Grid(title_of(wager), line_headings, lines, figures=4, notes=list(filter(None, notes)))


def chart_grids(sheet: ParSheet) -> Iterator[Grid]:
    """A grid for each strategy chart."""
    for chart in sheet.charts:
        rows = [(name, *cells) for name, cells in chart.rows.items()]
        yield Grid(chart.title, ("", *chart.columns), rows, notes=[chart.legend] if chart.legend else [], chart=True)


def trial_grid(trials: Mapping[str, Trial]) -> Grid:
    """A simulation's edges beside the par sheet's."""
    rows = [
        (
            title_of(wager),
            f"{trial.edge_percent:.2f}",
            f"{trial.odds.edge_percent:.2f} ± {trial.interval_percent:.2f}",
            "NO" if any(trial.faults()) else "yes",
        )
        for wager, trial in trials.items()
    ]
    notes = [
        joined(": ", [title_of(wager), f"{fault}."]) for wager, trial in trials.items() for fault in trial.faults()
    ]
    notes.append("A run's edge is inside the sheet's interval 19 times in 20. Each payout's count is checked too.")
    return Grid("", ("Wager", "Played edge %", "Sheet's edge %", "Payouts agree"), rows, figures=3, notes=notes)


def as_page(game: Game[Any], sheet: ParSheet, voice: Voice, *, charts_only: bool = False) -> str:
    """The par sheet, or only its strategy charts, as HTML to print."""
    template = Environment(loader=PackageLoader(__package__), autoescape=True).get_template("sheet.html")
    grids = [*chart_grids(sheet)] if charts_only else [*sheet_grids(sheet), *chart_grids(sheet)]
    terms = [] if charts_only else game_grids(game)
    return template.render(
        title=f"{game.spec.title}: {'strategy' if charts_only else 'par sheet'}",
        spec=game.spec,
        grids=[grid.in_voice(voice) for grid in grids],
        terms=[grid.in_voice(voice) for grid in terms],
    )
