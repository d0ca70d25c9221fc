from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from _livebank.money import MAX_CENTS, format_money, parse_money, parse_odds, show_money, show_odds, winnings


@pytest.mark.parametrize(
    ("typed", "cents"),
    [
        ("10.00", 1000),
        (10, 1000),
        ("10", 1000),
        (Decimal("10.5"), 1050),
        (19.99, 1999),
        (".05", 5),
        (" $1,000.50 ", 100050),
        ("+2", 200),
        ("-$0.01", -1),
    ],
)
def test_an_amount_is_read_as_people_write_it(typed, cents):
    assert parse_money(typed) == cents


@pytest.mark.parametrize(
    "typed", ["10,50", "1.000", "0,500", "1e3", "", "$", ".", "ten", "1 0", "--1", True, [5], 0.1 + 0.2, Decimal("nan")]
)
def test_an_ambiguous_amount_is_refused_and_never_rounded(typed):
    with pytest.raises(ValueError, match="at most two decimals"):
        parse_money(typed)


def test_an_amount_has_a_ceiling():
    with pytest.raises(ValueError, match=format_money(MAX_CENTS)):
        parse_money(format_money(MAX_CENTS + 1))


@settings(derandomize=True, database=None, deadline=None)
@given(st.integers(-MAX_CENTS, MAX_CENTS))
def test_a_formatted_amount_reads_back_exactly(cents):
    assert parse_money(format_money(cents)) == cents


def test_a_screen_shows_the_sign_before_the_dollar():
    assert show_money(123450) == "$1,234.50"
    assert [show_money(cents, signed=True) for cents in (1600, 0, -5)] == ["+$16.00", "$0.00", "−$0.05"]


@pytest.mark.parametrize("typed", [Decimal("1.5"), "1.5", "3:2", " 3 : 2 ", "3/2", "3 TO 2", "3-to-2", "1.5 to 1"])
def test_odds_are_read_as_people_write_them(typed):
    assert parse_odds(typed) == Fraction(3, 2)


@pytest.mark.parametrize("typed", [0, -1, "3:0", "0:1", "8 for 1", "", True, Decimal("inf")])
def test_odds_that_pay_nothing_or_mean_something_else_are_refused(typed):
    with pytest.raises(ValueError, match="write odds such as"):
        parse_odds(typed)


def test_shown_odds_read_back_exactly():
    for odds in (Fraction(0), Fraction(6, 5), Fraction(250)):
        assert parse_odds(show_odds(odds)) == odds


def test_a_win_is_rounded_down_to_the_cent():
    assert winnings(501, Fraction(3, 2)) == 751
    assert winnings(504, Fraction(6, 5)) == 604


def test_an_amount_may_have_one_currency_sign_before_or_after_it():
    typed = ["€10", "£1,000", "-₹ 2.50", "10\u00a0€", "10$"]
    assert list(map(parse_money, typed)) == [10_00, 1000_00, -2_50, 10_00, 10_00]
    for wrong in ("10¢", "€10,50", "€1.000", "$10€", "1€0", "€"):
        with pytest.raises(ValueError, match="at most two decimals"):
            parse_money(wrong)
