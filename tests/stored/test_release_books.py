"""The release's long folder reads today as it did then. A report may gain figures, but not lose or change one."""

import json
import re

import pytest

from tests.stored.frozen import commands_of, copy_of, printed_now, printed_then, without_new_keys

COMMANDS = commands_of("long")
# The version and the fingerprint of the software that prints the report.
ABOUT_TODAY = re.compile(r"(software,)?(now|fingerprint)\b")


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return copy_of("long", tmp_path_factory.mktemp("release"))


def files(pattern):
    found = [file for file in COMMANDS if re.fullmatch(pattern, file)]
    assert found, pattern
    return found


def lines_of(report):
    """Without the padding and the ruling, which a longer line elsewhere would change."""
    lines = (" ".join(line.replace("─", "").split()) for line in report.splitlines())
    return [line for line in lines if line and not ABOUT_TODAY.match(line)]


def test_it_verifies_with_the_same_chain_head(data):
    assert printed_now(data, "verify") == printed_then("long", "verify.txt")


@pytest.mark.parametrize("file", files(r"report.*\.json"))
def test_its_report_has_the_same_figures(data, file):
    then = json.loads(printed_then("long", file))
    now = json.loads(printed_now(data, *COMMANDS[file]))
    del then["software"]["now"], then["software"]["fingerprint"]
    assert without_new_keys(now, then) == then
    for section in ("tables", "wagers", "par", "seats", "open_vouchers", "tips", "employees", "paytables"):
        assert list(now[section]) == list(then[section])


@pytest.mark.parametrize("file", files(r"report.*\.(txt|csv)"))
def test_its_report_has_the_same_lines_in_the_same_order(data, file):
    now = iter(lines_of(printed_now(data, *COMMANDS[file])))
    for line in lines_of(printed_then("long", file)):
        assert line in now, line


@pytest.mark.parametrize("file", files(r"events.*\.jsonl"))
def test_its_events_have_the_same_values(data, file):
    then = [json.loads(line) for line in printed_then("long", file).splitlines()]
    now = [json.loads(line) for line in printed_now(data, *COMMANDS[file]).splitlines()]
    assert [without_new_keys(*pair) for pair in zip(now, then, strict=True)] == then


@pytest.mark.parametrize("file", files(r"(events|recall).*\.txt"))
def test_its_events_and_recalls_are_the_same_word_for_word(data, file):
    assert printed_now(data, *COMMANDS[file]) == printed_then("long", file)


def test_its_recall_page_is_the_same(data, tmp_path):
    page = tmp_path / "round.html"
    printed_now(data, *COMMANDS["recall-page.html"], page)
    assert page.read_text(encoding="utf-8") == printed_then("long", "recall-page.html")
