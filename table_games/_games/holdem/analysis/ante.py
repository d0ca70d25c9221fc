"""The Hold'em ante under best play, exactly: back from the river for the choices, then forward for the endings.

A raise gains in step with its size, so 3x is never best: 4x gains more if the hand leads, and a check if it does not.
"""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from table_games._games.poker.array_ranker import BIT, Floats, Ints
from table_games._games.poker.hand_classes import every_hand, up_to_suits
from table_games._par.sheet import Payout, lines_from

from .river import DEALERS_HANDS, Blind, Showdown, showdowns
from .views import ONE_SUIT, RANKS_ONLY, View

_RAISES = (4, 2, 1)
_FLOPS_OF_A_BOARD = list(combinations(range(5), 3))
_CHUNK = 256  # boards at a time: few enough to stay in the processor's cache


class _Layer:
    """Every deal as one `View` sees it. Rows are boards or flops, and columns are the player's two cards."""

    def __init__(self, view: View, blind: Blind) -> None:
        self.view = view
        self._blind = blind
        boards = view.boards.faces
        self.parts = [slice(start, start + _CHUNK) for start in range(0, len(boards), _CHUNK)]
        self.showdowns = [showdowns(view, blind, boards[part]) for part in self.parts]
        self.hole_ways = view.pair_ways(boards)
        self._flop_hole_ways = view.pair_ways(view.flops.faces).clip(1)
        # How many real hands are raised before the flop, and how many real hands and flops on it.
        self.raised_early = np.zeros(len(view.pairs))
        self.raised_on_flop = np.zeros(self._flop_hole_ways.shape[::-1])

    def gains(self) -> Floats:
        gains = np.empty((len(self.hole_ways), 2, len(self.view.pairs)), np.float32)
        for part, showdown in zip(self.parts, self.showdowns, strict=True):
            gains[part] = showdown.gains(self._blind)
        return gains

    def by_flop(self, gains: Floats) -> Floats:
        """Sums over every turn and river, by pair, kind of gain and flop. `gains` is used up."""
        view = self.view
        flops = self.view.flops.faces
        gains *= self.hole_ways[:, None]
        sums = np.zeros((len(flops), gains[0].size), np.float32)
        for row, (flop, ways) in enumerate(zip(flops, view.pair_ways(flops), strict=True)):
            boards, dealt = view.boards_from(flop, ways)
            sums[row] = ways[dealt] @ gains.reshape(len(gains), -1)[view.boards.rows(boards)]
        return np.ascontiguousarray((sums.reshape(len(flops), 2, -1) / self._flop_hole_ways[:, None]).T)

    def deals(self) -> Iterator[Floats]:
        """For each part, how many real hands, flops and boards are raised 4x, are raised 2x, and reach the river."""
        view = self.view
        boards = self.view.boards
        early = self.raised_early / view.ways(view.pairs)
        on_flop = (self.raised_on_flop.T / self._flop_hole_ways / view.flops.ways[:, None]).astype(np.float32, "C")
        flops = view.flops.rows(boards.faces[:, _FLOPS_OF_A_BOARD]).T
        for part in self.parts:
            ways = self.hole_ways[part] * boards.ways[part, None].astype(float)
            four = np.rint(ways * (len(flops) * early))
            two = np.rint(ways * on_flop[flops[:, part]].sum(0))
            yield np.stack([four, two, len(flops) * ways - four - two])


def best_play(blind: Blind) -> tuple[list[Payout], list[Ints]]:
    """The ante's lines, and an example of each hand that is raised before the flop."""
    plain = _Layer(RANKS_ONLY, blind)
    suited = _Layer(ONE_SUIT, blind)
    plain_rows = RANKS_ONLY.boards.rows(ONE_SUIT.boards.faces % 13)
    plain_gains = plain.gains()
    flush_gains = suited.gains()
    for part in suited.parts:
        flush_gains[part] -= plain_gains[plain_rows[part]].take(ONE_SUIT.rank_pairs, axis=2)
    raised = list(_choose(plain, plain.by_flop(plain_gains), suited, suited.by_flop(flush_gains)))
    del plain_gains, flush_gains

    endings = np.zeros((len(_RAISES), 2 * len(blind.names) + 4))
    without_flushes = np.concatenate(list(plain.deals()), axis=1)
    merge_pairs = np.eye(len(RANKS_ONLY.pairs))[ONE_SUIT.rank_pairs]
    for part, showdown, deals in zip(suited.parts, suited.showdowns, suited.deals(), strict=True):
        rows, places = np.unique(plain_rows[part], return_inverse=True)
        without_flushes[:, rows] -= 4 * np.eye(len(rows))[places].T @ deals @ merge_pairs
        endings += 4 * _endings(blind, showdown, deals)
    for part, showdown in zip(plain.parts, plain.showdowns, strict=True):
        endings += _endings(blind, showdown, without_flushes[:, part])
    return lines_from(_outcomes(blind, endings)), raised


def _choose(plain: _Layer, plain_gains: Floats, suited: _Layer, flush_gains: Floats) -> Iterator[Ints]:
    """Decide on every real hand and flop, tell the layers, and yield the hands to raise at once."""
    flops = every_hand(3)
    flop_bits = BIT[flops].sum(1)
    # The suited layer stands for one suit, so each of the four counts for a quarter.
    seen = [(plain, plain_gains, 0, 1.0), *((suited, flush_gains, suit, 0.25) for suit in range(4))]
    flop_rows = np.array([layer.view.flops.rows(layer.view.faces(flops, suit)) for layer, _, suit, _ in seen])
    for hole, count in zip(*up_to_suits(2), strict=True):
        rows = flop_rows[:, flop_bits & BIT[hole].sum() == 0]
        pairs = [layer.view.pair_of[*layer.view.faces(hole, suit)] for layer, _, suit, _ in seen]
        terms = [gains[pair].take(row, axis=1) for (_, gains, _, _), pair, row in zip(seen, pairs, rows, strict=True)]
        lead, folding = np.sum(terms, axis=0, dtype=float)
        if early := 3 * lead.sum() > np.maximum(lead, folding).sum():
            yield hole
        for (layer, _, _, share), pair, row in zip(seen, pairs, rows, strict=True):
            if early:
                layer.raised_early[pair] += count * share
            else:
                raises = np.bincount(row, lead > folding, len(layer.view.flops.faces))
                layer.raised_on_flop[pair] += count * share * raises


def _endings(blind: Blind, showdown: Showdown, deals: Floats) -> Floats:
    """By raise: for each line, the wins with the ante paid and pushed; then the rest, as `_outcomes` names them."""
    folds = deals[-1] * (showdown.gains(blind)[:, 1] > 0)
    (wins, losses, _, lines) = showdown
    (won, lost) = showdown.ante_pushes()
    hands = np.reshape([wins - won, won, DEALERS_HANDS - wins - losses, losses - lost, lost], (5, -1))
    deals = np.reshape([*deals[:-1], deals[-1] - folds], (len(_RAISES), -1))
    totals = deals @ hands.T.astype(float)
    paying = (np.flatnonzero(lines == line) for line in range(1, len(blind.names)))
    paid = [deals.take(cells, 1) @ hands[:2].take(cells, 1).T.astype(float) for cells in paying]
    return np.hstack([totals[:, :2] - sum(paid), *paid, totals[:, 2:], [[0], [0], [folds.sum() * DEALERS_HANDS]]])


def _outcomes(blind: Blind, endings: Floats) -> Iterator[tuple[str, float, float]]:
    for times, (*wins, tied, lost, lost_but_ante, folded) in zip(_RAISES, endings, strict=True):
        name = f"{times}x_raise"
        for (line, pushed), ways in np.ndenumerate(np.reshape(wins, (-1, 2))):
            how = f"_with_{blind.names[line]}" if line else ""
            if pushed:
                how += "_and_ante_pushes"
            yield f"{name}_wins{how}", times + 1 - pushed + blind.pays[line], ways
        yield "equal_hands", 0, tied
        yield f"{name}_loses", -times - 2, lost
        yield f"{name}_loses_and_ante_pushes", -times - 1, lost_but_ante
        yield "folded", -2, folded
