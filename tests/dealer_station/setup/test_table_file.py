import pytest

from dealer_station._setup.table_file import load_tables
from tests.commands import run

READER = '\n[reader]\nport = "/dev/null"\n'
GAMEACE = 'game = "gameace-blackjack"\n'


def test_a_table_file_means_the_same_however_it_was_typed_and_saved(tmp_path):
    clean, typed = tmp_path / "clean.toml", tmp_path / "typed.toml"
    clean.write_text(
        GAMEACE + 'name = "Pit 2"\n' + '[limits]\nmain = { min = "10.00" }\n[timing]\nbetting_seconds = 20.0' + READER
    )
    text = (
        'Game = " GameAce Blackjack "\nname = " Pit\xa02"\n'
        '[Limits]\nMAIN = { Min = 10 }\n[timing]\nbetting-seconds = "20"' + READER
    )
    typed.write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
    assert load_tables([typed]) == load_tables([clean])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (GAMEACE + "[rules]\ndecks = 7" + READER, "rules.decks is 7; GameAce Live Blackjack uses 6 or 8"),
        (GAMEACE + "[shoe]\nburn = 1" + READER, "shoe.burn is not a known key; use shuffle, burn_cards or penetration"),
        (GAMEACE + "[timing]\nbetting_seconds = nan" + READER, "timing.betting_seconds is nan; use a number from"),
        (GAMEACE + READER + 'protocol = "wasp"', 'reader.protocol is "wasp"; use "bee", "angel-eye" or "line"'),
        (GAMEACE + '[reader]\nport = "ftp://x"', 'reader.port is "ftp://x"; use a device path'),
        ('game = "pai-gow-poker"' + READER, 'reader.protocol is "bee"; it cannot read every card of Pai Gow Poker'),
        ('game = "mystery-card-roulette"' + READER, 'reader.protocol is "bee"; it cannot read every card of Mystery'),
        (GAMEACE + READER + 'protocol = "line"\ncodes = "codes.toml"', "reader.codes has no code for 2c 2d"),
    ],
)
def test_a_wrong_table_file_gets_one_message_with_the_file_the_key_and_what_would_do(tmp_path, text, message):
    (tmp_path / "table.toml").write_text(text)
    (tmp_path / "codes.toml").write_text('[codes]\n1 = "As"')
    done = run("dealer-station", "serve", "table.toml", cwd=tmp_path)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert done.stderr.startswith(f"table.toml: {message}")
    assert not (tmp_path / "livebank-data").exists()
