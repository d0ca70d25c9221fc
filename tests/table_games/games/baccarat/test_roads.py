"""The roads, against published examples and a second way of working them out.

The examples' facts come from two public test suites:

- github.com/PairadiceCEO/Backyard-Book, test/baccaratRoads.test.js at 0d407aa. It transcribes the shoe and the big eye
  boy of the Wizard of Odds' "Baccarat Score Boards", and works out the start of the other two derived roads itself.
- github.com/fulkgl/PyBaccarat, tests/test_scoreboard.py at a599102, for three dragon tails that run into each other.
"""

from itertools import cycle, pairwise
from random import Random

import pytest

from table_games._games.baccarat import roads
from table_games._games.baccarat.bead import Bead
from table_games._games.baccarat.roads import BIG_EYE_BOY, COCKROACH_PIG, DERIVED_ROADS, SMALL_ROAD, Cell, Counts, Ring

# The length of each column, from the left.
PUBLISHED_BIG_ROAD = "11214111233213221133221131213141111311"
PUBLISHED_BIG_EYE_BOY = "142222124311112111114121111613223112"
PUBLISHED_COLOURS = "RBBBBRRBBRRBBRBBRRRRBBBRBRBRRBRBRBRRRRRRBBRBRBBBBBBRBBBRRBBRRRBRBB"


def shoe(results):
    """`results` are winners' letters, as in `BBP`, or whole codes with spaces between them."""
    codes = results.split() if " " in results else [f"{letter}7" for letter in results]
    return [Bead.from_code(code) for code in codes]


def streaks(lengths, sides="BP"):
    return shoe("".join(side * int(length) for side, length in zip(cycle(sides), lengths)))


def colours(road):
    return "".join(cell.mark[0].upper() for cell in road)


def places(road):
    return [(cell.column, cell.row) for cell in road]


def columns(lengths):
    return [(column, row) for column, length in enumerate(lengths) for row in range(int(length))]


def picture(road):
    letters = {(cell.column, cell.row): cell.mark.winner[0].upper() for cell in road}
    width = max(column for column, _ in letters) + 1
    return ["".join(letters.get((column, row), ".") for column in range(width)) for row in range(6)]


def test_the_published_shoe_gives_the_published_big_eye_boy():
    beads = streaks(PUBLISHED_BIG_ROAD)
    road = roads.derived_road(beads, BIG_EYE_BOY)
    assert places(roads.big_road(beads)) == columns(PUBLISHED_BIG_ROAD)
    assert places(road) == columns(PUBLISHED_BIG_EYE_BOY)
    # The source reports these two colours as misprints: each contradicts the cell that the same table gives it.
    pairs = zip(colours(road), PUBLISHED_COLOURS, strict=True)
    assert [number for number, (ours, printed) in enumerate(pairs, 1) if ours != printed] == [39, 41]


@pytest.mark.parametrize(("road", "published"), [(SMALL_ROAD, "BBRRBRBRBRBBBRBRB"), (COCKROACH_PIG, "RBRRBBRBBBBRBBR")])
def test_its_first_eleven_streaks_give_the_published_small_road_and_cockroach_pig(road, published):
    assert colours(roads.derived_road(streaks(PUBLISHED_BIG_ROAD[:11]), road)) == published


def test_each_dragon_tail_turns_above_the_one_before_as_published():
    assert picture(roads.big_road(streaks("91177", sides="PB"))) == [
        "PBPBP...",
        "P..BP...",
        "P..BP...",
        "P..BPPPP",
        "P..BBB..",
        "PPPP....",
    ]


def test_a_tail_that_has_turned_stays_on_its_row_past_the_end_of_the_tail_below():
    assert picture(roads.big_road(streaks("78")))[4:] == ["BPPPP", "BB..."]


def test_a_streak_starts_beyond_a_tail_that_runs_along_the_top_row():
    road = roads.big_road(streaks([12, 10, 8, 6, 4, 3, 1]))
    assert picture(road)[0] == "BPBPBPPPB"


def test_the_bead_plate_has_every_round_down_each_column_in_turn():
    assert picture(roads.bead_plate(shoe("BPTBBPTP"))) == ["BT", "PP", "T.", "B.", "B.", "P."]


def test_ties_and_their_pairs_go_on_the_mark_before_and_do_not_end_its_streak():
    assert roads.big_road(shoe("B7b T3 T5p B9n P6")) == [
        Cell(0, 0, Ring("banker", ties=2, player_pair=True, banker_pair=True)),
        Cell(0, 1, Ring("banker")),
        Cell(1, 0, Ring("player")),
    ]


def test_opening_ties_hold_the_first_cell_until_a_win_takes_it():
    assert roads.big_road(shoe("T1b T2")) == [Cell(0, 0, Ring("tie", ties=2, banker_pair=True))]
    assert roads.big_road(shoe("T1b T2 P5 T0")) == [Cell(0, 0, Ring("player", ties=3, banker_pair=True))]


def test_the_counts_of_a_shoe():
    assert roads.counts(shoe("B8np B7pb T9n P5 B1p")) == Counts(
        rounds=5, player=1, banker=3, ties=1, player_pairs=3, banker_pairs=1, naturals=2
    )


def random_shoe(seed):
    """From choppy shoes to ones that are nearly all long streaks."""
    random = Random(seed)
    chance_of_change = random.choice((0.1, 0.15, 0.5, 0.85))
    side = random.choice("BP")
    results = ""
    for _ in range(random.randint(0, 104)):
        if random.random() < chance_of_change:
            side = "P" if side == "B" else "B"
        results += "T" if random.random() < 0.1 else side
    return shoe(results)


SHOES = [random_shoe(seed) for seed in range(200)]


def colours_by_looking_left(beads, look_back):
    """As a player does it, on a big road with no bottom.

    Take the cell that would continue the streak. Look `look_back` cells to its left, and at the cell above that one:
    red if both are filled or both are empty. If the other side won, the colour is the opposite.
    """
    winners = [bead.winner for bead in beads if bead.winner != "tie"]
    column, row = 0, 0
    filled = {(0, 0)}
    found = ""
    for before, winner in pairwise(winners):
        left = column - look_back
        alike = ((left, row + 1) in filled) == ((left, row) in filled)
        if left >= 0:
            found += "R" if alike == (winner == before) else "B"
        column, row = (column, row + 1) if winner == before else (column + 1, 0)
        filled.add((column, row))
    return found


@pytest.mark.parametrize("look_back", DERIVED_ROADS)
def test_a_derived_road_agrees_with_a_second_way_of_working_it_out(look_back):
    for beads in SHOES:
        assert colours(roads.derived_road(beads, look_back)) == colours_by_looking_left(beads, look_back)


def winding_roads(beads):
    return [roads.big_road(beads), *(roads.derived_road(beads, look_back) for look_back in DERIVED_ROADS)]


def test_no_two_marks_share_a_cell_and_each_follows_the_last_or_starts_a_column():
    for beads in SHOES:
        for road in winding_roads(beads):
            assert len(set(places(road))) == len(road)
            assert all(0 <= cell.row < 6 for cell in road)
            for before, cell in pairwise(road):
                same_streak = getattr(before.mark, "winner", before.mark) == getattr(cell.mark, "winner", cell.mark)
                step = (cell.column - before.column, cell.row - before.row)
                assert step in ((0, 1), (1, 0)) if same_streak else cell.row == 0


def test_a_new_round_moves_no_earlier_mark():
    for beads in SHOES:
        for before, after in zip(winding_roads(beads[:-1]), winding_roads(beads), strict=True):
            assert places(after)[: len(before)] == places(before)


def test_the_big_road_accounts_for_every_round():
    for beads in SHOES:
        rings = [cell.mark for cell in roads.big_road(beads)]
        wins = [ring.winner for ring in rings if ring.winner != "tie"]
        assert wins == [bead.winner for bead in beads if bead.winner != "tie"]
        assert len(wins) + sum(ring.ties for ring in rings) == len(beads)


@pytest.mark.parametrize("look_back", DERIVED_ROADS)
def test_the_preview_is_the_mark_that_the_next_win_adds(look_back):
    for beads in SHOES:
        so_far = colours_by_looking_left(beads, look_back)
        for winner in ("player", "banker"):
            preview = roads.next_colour(beads, winner, look_back)
            assert so_far + preview[:1].upper() == colours_by_looking_left([*beads, Bead(winner, 5)], look_back)
