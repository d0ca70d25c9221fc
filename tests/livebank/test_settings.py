import tomllib
from typing import Annotated, Literal

import msgspec
import pytest

from _livebank.settings import MAX_FILE_BYTES, Money, SignedMoney, between, convert, naming, read_toml
from table_games import SettingsError


class Player(msgspec.Struct):
    buy_in: Money
    net: SignedMoney | None = None


class Table(msgspec.Struct):
    name: str = ""
    open_now: bool = False
    shuffle: Literal["cut-card", "continuous"] = "cut-card"
    seats: Annotated[int, between(1, 8)] = 1
    seconds: Annotated[float, between(0.5, 60, float)] = 1
    players: list[Player] = []
    chips: dict[str, Money] = {}


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "table.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        with naming(path.name):
            return convert(read_toml(path), Table)

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_is_read_as_editors_save_it(load, encoding, newline):
    text = newline.join(["# Café", 'name = "Café"', "", "[[players]]", "buy_in = 19.99  "])
    assert load(text.encode(encoding)) == Table(name="Café", players=[Player(1999)])


@pytest.mark.parametrize(
    ("line", "table"),
    [
        ("Open-Now = true", Table(open_now=True)),
        ('"open now" = "Yes"', Table(open_now=True)),
        ('open_now = "OFF"', Table(open_now=False)),
        ('SHUFFLE = " Cut Card "', Table(shuffle="cut-card")),
        ('seats = " 6 "', Table(seats=6)),
        ("seats = 6.0", Table(seats=6)),
        ("seconds = 2.5", Table(seconds=2.5)),
        ("name = 7", Table(name="7")),
        ('chips = { red = 5, " green " = "$25" }', Table(chips={"red": 500, "green": 2500})),
        ('players = [{ buy_in = 10, net = "-0.50" }]', Table(players=[Player(1000, -50)])),
    ],
)
def test_case_spaces_and_quotes_do_not_matter(load, line, table):
    assert load(line) == table


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("seets = 2", "seets is not a known key; use name, open_now, shuffle, seats, seconds, players or chips"),
        ("seats = 9", "seats is 9; use a whole number from 1 to 8"),
        ("seats = 2.5", "seats is 2.5; use a whole number from 1 to 8"),
        ("seats = true", "seats is true; use a whole number from 1 to 8"),
        ("seconds = nan", "seconds is nan; use a number from 0.5 to 60"),
        ('shuffle = "hand"', 'shuffle is "hand"; use "cut-card" or "continuous"'),
        ('open_now = "maybe"', 'open_now is "maybe"; use true or false'),
        ("name = []", "name is a list; it must be text, in quotes"),
        ("players = {}", "players is a table; it must be a list, in [square brackets]"),
        ("players = [3]", "players[1] is 3; it must be a table of keys"),
        ("players = [{ buy_in = 1 }, {}]", "players[2].buy_in is missing"),
        ("chips.red = -5", "chips.red is -5; use an amount of 0.00 or more"),
        ("seats = 1\nSeats = 2", "seats is given twice"),
        ('chips = { red = 1, "red " = 2 }', "chips.red is given twice"),
    ],
)
def test_a_mistake_names_the_file_the_key_and_what_would_do(load, line, message):
    with pytest.raises(SettingsError) as error:
        load(line)
    assert str(error.value) == f"table.toml: {message}"


@pytest.mark.parametrize(
    ("line", "shown"), [(r'shuffle = "a\nb"', r'"a\nb"'), (r'"\u200bseats" = 2', r"\u200bseats is not")]
)
def test_an_invisible_character_is_spelt_out(load, line, shown):
    with pytest.raises(SettingsError) as error:
        load(line)
    assert shown in str(error.value)


UNUSABLE = {
    "save it again as UTF-8": 'name = "Café"'.encode("cp1252"),
    "not UTF-8": "seats = 2".encode("utf-16"),
    "straight": "name = “Main”",
    "true is lower case": "open_now = True",
    "line 2": "seats = 1\nseats = 2\n",
    "not valid TOML": "players = " + "[" * 5000,
    "seats is too large": "seats = 0x" + "f" * 5000,
    "exponent": "seats = 1e99999999999999999999",
    "nested": "seats" + ".a" * 2000 + " = 1",
    "larger than the limit": "#" * (MAX_FILE_BYTES + 1),
}


@pytest.mark.parametrize("advice", UNUSABLE)
def test_a_file_that_cannot_be_used_says_why(load, advice):
    with pytest.raises(SettingsError, match=advice):
        load(UNUSABLE[advice])


def test_a_missing_file_or_a_folder_cannot_be_read(tmp_path):
    for path in (tmp_path / "absent.toml", tmp_path):
        with pytest.raises(SettingsError, match="cannot be read"):
            read_toml(path)


def test_amounts_survive_a_toml_reader_that_gives_floats():
    assert convert(tomllib.loads("buy_in = 19.99"), Player) == Player(1999)


@pytest.mark.parametrize("line", ["b\u00a0= 1", "b =\u00a01", "\u00a0b = 1", "b = 1\u00a0", "b = 1\u00a0000"])
def test_a_no_break_space_is_named(tmp_path, line):
    path = tmp_path / "table.toml"
    path.write_bytes(f'a = "\u00a0"\r\n{line}\r\n'.encode())
    with pytest.raises(SettingsError, match=r"line 2.*no-break space \(U\+00A0\)"):
        read_toml(path)
