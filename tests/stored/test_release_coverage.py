"""The release's long folder holds all that it is said to. It is read here with none of the project's code."""

from collections import Counter, defaultdict
from types import SimpleNamespace

import msgpack
import pytest
from nacl.secret import SecretBox

from tests import sql
from tests.stored.frozen import RELEASE, copy_of

GAMES = """
    block-blackjack casino-war gameace-blackjack lucky-stiff-blackjack mystery-card-roulette pai-gow-poker
    raise-the-roof-blackjack reef-routine-poker spanish-21 three-card-poker ultimate-texas-holdem
"""
INPUTS = """
    Started Heard TimeUp KeyAdded
    AddStaff Adjust Attended BuyIn Call CashOut Close CloseBetting ConfirmResult Correct CutCard Decide Enrol HandPay
    NewShoe NotRead Open Override Pair Pause PlaceBets Redeem Reload Remedy RemoveStaff Report Reprint Resume
    ReverseBuyIn Revoke SetLimits ShoeEmpty SignIn SignOut Tip Unlock Void
"""
READER_EVENTS = "alarm card connected cut disconnected gap notice restarted unread"
TRANSFERS = """
    abandoned adjustment buy-in cash-out hand-pay hand-pay-credit loss meter return reversal seed stake tip void
    voucher voucher-in voucher-paid win withdrawal
"""
REMEDIES = {
    "check_felt": {"confirm", "missing"},
    "early_card": {"burn", "keep"},
    "impossible_card": {"enter"},
    "reader_down": {"burn", "enter"},
    "rescanning": {"enter"},
    "shoe_empty": {"confirm", "refill"},
    "surplus_card": {"burn"},
    "unread_card": {"burn", "enter", "rescan"},
    "waiting_card": {"burn", "keep"},
}


def unpack(data):
    return msgpack.unpackb(data, strict_map_key=False)


@pytest.fixture(scope="module")
def journal(tmp_path_factory):
    data = copy_of("long", tmp_path_factory.mktemp("release"))
    seal = SecretBox((data / "keys" / "seal.key").read_bytes())
    rows = sql.select(data, "SELECT table_id, kind, sealed, input, outcome FROM journal ORDER BY seq")
    return [
        SimpleNamespace(
            table=table,
            kind=kind,
            body=unpack(seal.decrypt(entry) if sealed else entry)["body"],
            outcome=unpack(outcome),
        )
        for table, kind, sealed, entry, outcome in rows
    ]


def accepted(journal, kind):
    return [record for record in journal if record.kind == kind and "refusal" not in record.outcome]


def test_each_game_has_twenty_final_rounds_with_several_seats_and_varied_play(journal):
    games = {record.table: record.body["setup"]["spec"]["name"] for record in accepted(journal, "Started")}
    rounds = Counter()
    wagers = defaultdict(set)
    decisions = defaultdict(set)
    for record in journal:
        seats = record.outcome.get("seats", [])
        if len(seats) >= 3:
            game = games[record.table]
            rounds[game] += 1
            for _, bets, actions, _ in seats:
                wagers[game].update(bets)
                decisions[game].update(actions)
    assert {game for game, count in rounds.items() if count >= 20} == set(GAMES.split())
    assert [game for game in rounds if len(wagers[game]) < 2] == ["reef-routine-poker"]  # it has no side wager
    assert [game for game in rounds if len(decisions[game]) < 2] == ["mystery-card-roulette"]


def test_it_has_every_kind_of_input(journal):
    assert {record.kind for record in journal if "refusal" not in record.outcome} == set(INPUTS.split())
    assert {record.body.get("reloaded") for record in accepted(journal, "Started")} == {True, False}
    assert {record.body.get("preview", False) for record in accepted(journal, "Correct")} == {True, False}
    assert {record.body.get("autoplay", False) for record in accepted(journal, "Decide")} == {True, False}
    assert any(record.outcome.get("autoplayed") for record in accepted(journal, "TimeUp"))


def test_it_has_restarts_and_refusals(journal):
    starts = [record for record in accepted(journal, "Started") if record.table == "1" and not record.body["reloaded"]]
    assert len(starts) == 3
    assert len({record.outcome["refusal"]["reason"] for record in journal if "refusal" in record.outcome}) == 14


def test_it_has_every_report_of_a_reader_and_all_three_readers(journal):
    assert {record.body["shoe"]["event"] for record in accepted(journal, "Heard")} == set(READER_EVENTS.split())
    table_files = "".join(path.read_text() for path in (RELEASE / "long" / "data").glob("table*.toml"))
    assert all(f'protocol = "{name}"' in table_files for name in ("bee", "angel-eye", "line"))


def test_it_has_every_remedy_of_every_fault(journal):
    remedies = defaultdict(set)
    for record in accepted(journal, "Remedy"):
        remedies[record.body["fault"].partition(".")[0]].add(record.body["action"])
    assert remedies == REMEDIES


def test_it_has_every_kind_of_transfer_and_a_progressive_hit(journal):
    transfers = [transfer for record in journal for transfer in record.outcome.get("transfers", [])]
    assert {kind for kind, *_ in transfers} == set(TRANSFERS.split())
    assert any(source.startswith("meter:") and cents >= 10_000_00 for _, source, _, cents, *_ in transfers)


def test_it_ends_at_a_prompt_with_a_hole_card_down(journal):
    events = [event for record in journal if record.table == "1" for event in record.outcome.get("events", [])]
    hole_card, prompt = events[-2:]
    assert (hole_card["type"], hole_card["place"], prompt["type"]) == ("Dealt", "dealer", "Asked")
    assert "commitment" in hole_card and "card" not in hole_card
