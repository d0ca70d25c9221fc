"""The best play written down: in full for programs, and by totals for people."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np

from table_games._games.blackjack.advice import INITIALS, UP_CARDS, by_up_card, group_key, hand_key
from table_games._games.blackjack.totals import count
from table_games._par.sheet import Chart, Plays

from .dealer import Floats, cards_of
from .main_wager import MainWager
from .terms import ACTIONS, DOUBLE, HIT, SPLIT, STAND

_MOST_CARDS_CHARTED = 6
_LETTERS = np.array([INITIALS[action] for action in ACTIONS])
_LEGEND = (
    "H hit, S stand, P split, D double or else hit, R surrender or else hit; Ds and Rs, or else stand. "
    "A letter and a number give the play from that many cards on."
)


def plays_of(main: MainWager) -> Plays:
    """The best play for every hand, in the form that `advice` reads."""
    after_split = main.after_split.values.copy()
    for row in np.flatnonzero(main.after_split.terms.allowed[SPLIT].any(1)):
        after_split[SPLIT, row, main.splits[main.tree.nodes[row].points[0]].resplits] = np.inf
    deciding = np.flatnonzero(main.unsplit.terms.allowed[HIT, :, 0])
    doubled = np.flatnonzero(main.unsplit.terms.may_rescue)
    rescues = np.where(main.unsplit.rescues[doubled], INITIALS["rescue"], INITIALS["stand"])
    plays: Plays = {}
    for state, rows, words in (
        ("", deciding, _words(main.values[:, deciding])),
        ("split ", deciding, _words(after_split[:, deciding])),
        ("doubled ", doubled, rescues),
    ):
        groups: defaultdict[str, dict[str, str]] = defaultdict(dict)
        for node, word in zip((main.tree.nodes[row] for row in rows), words.tolist(), strict=True):
            groups[group_key(state, cards_of(node.points))][hand_key(state, *node)] = " ".join(word)
        for group, hands in groups.items():
            usual = Counter(hands.values()).most_common(1)[0][0]
            plays[group] = usual
            # A suited hand is an exception to the same hand unsuited, and any other to its group.
            for key, play in hands.items():
                fallback = hands[key[:-1]] if key[-1].isalpha() else usual
                if play != fallback:
                    plays[key] = play
    return plays


def _words(values: Floats) -> np.typing.NDArray[np.str_]:
    """The actions that beat both hitting and standing, best first, and then the better of those two."""
    order = np.argsort(-values, axis=0, kind="stable")
    plain = np.maximum(values[HIT], values[STAND])
    words = np.full(plain.shape, "")
    for actions in order:
        better = np.take_along_axis(values, actions[None], 0)[0] > plain
        words = np.strings.add(words, np.where(better, _LETTERS[actions], ""))
    return np.strings.add(words, _LETTERS[np.where(values[HIT] > values[STAND], HIT, STAND)])


def charts_of(main: MainWager) -> Iterator[Chart]:
    """For each total and number of cards, the action that does best over all the hands that reach it."""
    reached, doubled = main.unsplit.reached(main.dealt * ~main.splitting)
    totals: defaultdict[tuple[bool, int], defaultdict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    pairs = {}
    for row in np.flatnonzero(main.unsplit.terms.allowed[HIT, :, 0]):
        hand, suit = main.tree.nodes[row]
        best, soft = count(cards_of(hand))
        if len(hand) <= _MOST_CARDS_CHARTED:
            totals[soft, best][len(hand)].append(int(row))
        if len(hand) == 2 and hand[0] == hand[1] and not suit:
            pairs[hand[0]] = by_up_card([_cell(word) for word in _words(main.values[:, row])])
    for title, soft in (("Hard totals", False), ("Soft totals", True)):
        rows = {str(best): _by_size(main, reached, totals[soft, best]) for s, best in sorted(totals) if s == soft}
        yield Chart(title, UP_CARDS, rows, _LEGEND if soft else "")
    if main.splits:
        yield Chart("Pairs", UP_CARDS, {f"{n}-{n}": pairs[int(n.replace("A", "1"))] for n in UP_CARDS})
    rescued = {}
    for (soft, best), sizes in sorted(totals.items()):
        members = [row for rows_ in sizes.values() for row in rows_]
        votes = (doubled[members] * np.where(main.unsplit.rescues[members], 1, -1)).sum(0)
        if (votes > 0).any():
            rescued[f"Soft {best}" if soft else str(best)] = by_up_card(["X" if vote > 0 else "S" for vote in votes])
    if rescued:
        yield Chart("After a double", UP_CARDS, rescued, "X rescue, S stand")


def _cell(word: str) -> str:
    """The best action's letter, with `s` after a double or a surrender whose fallback is to stand."""
    return word[0] + "s" if word[0] in "DR" and word[-1] == "S" else word[0]


def _by_size(main: MainWager, reached: Floats, sizes: dict[int, list[int]]) -> list[str]:
    """One total's row of a chart. A cell such as `S H4` says stand, but hit from four cards on."""
    cells = [""] * 10
    implied = [""] * 10
    for size, rows in sorted(sizes.items()):
        weights = reached[rows] + 1e-18
        values = main.unsplit.values[:, rows]
        available = "HSD" if main.unsplit.terms.allowed[DOUBLE, rows[0], 0] else "HS"
        for up, word in enumerate(_words((values * weights).sum(1))):
            if not cells[up]:
                cells[up] = _cell(word)
            elif word[0] != next(letter for letter in implied[up] if letter in available):
                cells[up] += f" {word[0]}{size}"
            implied[up] = word
    return by_up_card(cells)
