import pytest

from _livebank.errors import Reason, Refused
from _livebank.wording import Voice, amount, any_of, joined, parse_currency, say, sentence

SHOUTING_IN_EUROS = Voice("en", "EUR", lambda english: english.replace("least", "LEAST").replace(" or ", " OR "))


def test_a_refusals_message_is_plain_english_and_its_phrase_takes_a_voice():
    refused = Refused(Reason.UNDER_LIMIT, say("At least {amount}", amount=amount(5_00)))
    assert (type(refused.message), refused.message, str(refused)) == (str, "At least $5.00", "At least $5.00")
    assert SHOUTING_IN_EUROS.render(refused.phrase) == "At LEAST €5.00"


def test_phrases_that_are_combined_still_take_a_voice_and_other_text_is_left_alone():
    phrase = sentence(joined(", ", [say("the least"), "", "least", amount(1_00, short=True)]))
    assert SHOUTING_IN_EUROS.render(phrase) == "The LEAST, least, €1"


@pytest.mark.parametrize(("parts", "words"), [("a", "a"), ("ab", "a OR b"), ("abc", "a, b OR c")])
def test_alternatives_have_commas_and_then_one_or(parts, words):
    assert SHOUTING_IN_EUROS.render(any_of(parts)) == words


@pytest.mark.parametrize("code", ["HUF", "COP", "IDR", "RSD", "ALL", "EUR"])
def test_a_currency_with_two_decimals_in_iso_4217_is_taken_and_its_cents_are_shown(code):
    assert Voice(currency=parse_currency(code.lower())).money(1234_56).endswith("1,234.56")


@pytest.mark.parametrize("code", ["JPY", "ISK", "KWD", "IQD", "ITL", "ZZZ"])
def test_a_currency_that_is_not_in_hundredths_is_refused(code):
    with pytest.raises(ValueError, match="two decimals"):
        parse_currency(code)
