"""The Hold'em progressive, for a seat that bets the least stake alone for ever."""

import numpy as np

from _livebank.money import format_money
from table_games._games.holdem.game import PROGRESSIVE, UltimateTexasHoldem
from table_games._games.poker.array_ranker import Floats
from table_games._games.poker.hand_classes import by_kinds
from table_games._games.poker.ranking import Kind, kinds_in
from table_games._par.sheet import NO_WIN, Odds, lines_from

_GRID_POINTS = 1 << 14
_PAYOUTS_TO_SETTLE = 100  # nine in ten are no royal flush, so the start is then all but forgotten


def progressive_odds(game: UltimateTexasHoldem) -> Odds:
    awards = game.spec.awards
    stake = game.limits[PROGRESSIVE].min_cents
    shares = {Kind.ROYAL_FLUSH: 1, Kind.STRAIGHT_FLUSH: game.rules.straight_flush_meter_percent / 100}
    classes = [(kinds_in(cards), count) for cards, count in by_kinds(5)]
    chances = np.array([count for _, count in classes]) / sum(count for _, count in classes)
    fixed = [{kind: awards.get(f"progressive_{kind}", 0) for kind in kinds} for kinds, _ in classes]
    floors = np.array([max(amounts.values()) for amounts in fixed])
    parts = np.array([shares.get(kinds[0], 0) for kinds, _ in classes])

    royal, lesser = (sum(chances[[kinds[0] is kind for kinds, _ in classes]]) for kind in shares)
    gain = awards["meter_gain"]

    def long_run(seed: int) -> tuple[float, Floats]:
        """The mean meter, and what each class pays. All that the meter gains or is seeded with is paid in the end."""
        mean = (gain + royal * seed) / (chances @ parts)
        meters, odds = _meter_at_payouts(seed, gain, mean, royal, lesser, shares[Kind.STRAIGHT_FLUSH])
        return mean, parts * mean + np.maximum(floors[:, None] - parts[:, None] * meters, 0) @ odds

    mean, paid = long_run(awards["meter_seed"])
    names = [
        str(kinds[0] if part else max(amounts, key=amounts.__getitem__)) if cents else NO_WIN
        for (kinds, _), amounts, part, cents in zip(classes, fixed, parts, paid, strict=True)
    ]
    note = (
        f"For a lone seat that stakes {format_money(stake)}, in the long run: the lines that share the meter show what "
        f"they pay on average, from a meter of {format_money(round(mean))}. "
        f"{_break_even(chances, floors, parts, stake)}"
    )
    # A crowd feeds the meter as much faster as it shares it more ways, so only the seed is spread thin.
    crowded = {"on a crowded bank": float(100 - 100 * (chances @ long_run(0)[1]) / stake)}
    return Odds(lines_from(zip(names, paid / stake - 1, chances, strict=True)), note=note, other_edges=crowded)


def _meter_at_payouts(
    seed: int, gain: int, mean: float, royal: float, lesser: float, part: float
) -> tuple[Floats, Floats]:
    """Amounts on a grid, and the chance of each. Only the house's top-ups need more than the mean."""
    meters, step = np.linspace(0, seed + 12 * mean + 1, _GRID_POINTS, retstep=True)

    def on_grid(amounts: Floats, odds: Floats) -> Floats:
        """Each amount is split between the two points beside it, which keeps the mean."""
        below, rest = np.divmod(amounts / step, 1)
        cells = np.hstack([below, below + 1]).astype(int).clip(max=_GRID_POINTS - 1)
        return np.bincount(cells, np.hstack([odds * (1 - rest), odds * rest]), _GRID_POINTS).astype(float)

    steps_gained = gain / (royal + lesser) / step
    gained = (steps_gained / (1 + steps_gained)) ** np.arange(_GRID_POINTS) / (1 + steps_gained)
    spectrum = np.fft.rfft(gained, 2 * _GRID_POINTS)
    seeded = on_grid(np.array([seed]), np.ones(1))
    odds = seeded
    for _ in range(_PAYOUTS_TO_SETTLE):
        after = (royal * seeded + lesser * on_grid(meters * (1 - part), odds)) / (royal + lesser)
        odds = np.fft.irfft(np.fft.rfft(after, 2 * _GRID_POINTS) * spectrum)[:_GRID_POINTS]
    odds[-1] += 1 - odds.sum()
    return meters, odds


def _break_even(chances: Floats, floors: Floats, parts: Floats, stake: int) -> str:
    if chances @ floors >= stake:
        return "The fixed awards alone return the stake, whatever the meter."
    # Newton's method from above, which lands exactly once it is on the right straight piece.
    meter = stake / (chances @ parts)
    for _ in range(np.count_nonzero(parts)):
        sharing = parts * meter > floors
        meter = (stake - chances @ (floors * ~sharing)) / (chances @ (parts * sharing))
    return f"A lone seat breaks even at a meter of {format_money(round(float(meter)))}."
