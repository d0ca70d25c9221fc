"""Messages that the release sent still decode to the same values, and encode to the same bytes."""

import json

import msgspec
import pytest

from protocol import replies, requests
from tests.stored.frozen import RELEASE

SAMPLES = [json.loads(line) for line in (RELEASE / "wire.jsonl").read_text(encoding="utf-8").splitlines()]
MESSAGES = {"Request": requests.Request, "Reply": replies.Reply, "Update": replies.Update}

BODIES = """
    AddStaff Adjust Attended BuyIn Call CashOut Chart Close CloseBetting ConfirmResult Correct CutCard Decide Enrol
    HandPay History Identify Join Look NewShoe NotRead Open Override Pair Pause Ping PlaceBets Recall Redeem Reload
    Remedy RemoveStaff Report Reprint Resume ReverseBuyIn Revoke SetLimits ShoeEmpty SignIn SignOut Tip Unlock Void
"""
ANSWERS = "Changes ConsoleView Paid RoundRecord Rounds Settled Snapshot Takings Voucher"
EVENTS = "Asked Closed Dealt Ended Peeked Turned"
NEWS = "heartbeat events corrected finished new_setup refresh_seat identify_seat halted"
REASONS = """
    forbidden late locked malformed needs_wager no_credit not_now not_offered off_step over_limit repeated too_fast
    under_limit unknown version
"""


def spelt_out(value, then):
    """`value` in the form of a sample's `then`. Fields that a message has gained since are left out."""
    if isinstance(value, msgspec.Struct):
        fields = {name: spelt_out(getattr(value, name), then[name]) for name in then if name != "class"}
        return {"class": type(value).__name__, **fields}
    if isinstance(value, dict):
        return {"items": spelt_out(list(value.items()), then["items"])}
    if isinstance(value, list | tuple):
        return [spelt_out(*pair) for pair in zip(value, then, strict=True)]
    return {"bytes": value.hex()} if isinstance(value, bytes) else value


def values_of(message):
    return [sample["value"] for sample in SAMPLES if sample["value"]["class"] == message]


@pytest.mark.parametrize("message", MESSAGES)
def test_each_sample_decodes_to_its_values_and_encodes_to_its_bytes(message):
    samples = [sample for sample in SAMPLES if sample["value"]["class"] == message]
    assert samples
    for sample in samples:
        decoded = msgspec.msgpack.decode(bytes.fromhex(sample["hex"]), type=MESSAGES[message])
        assert spelt_out(decoded, sample["value"]) == sample["value"]
        assert msgspec.msgpack.encode(decoded).hex() == sample["hex"], decoded


def test_there_is_a_sample_of_every_request():
    assert {request["body"]["class"] for request in values_of("Request")} == set(BODIES.split())


def test_there_is_a_sample_of_every_answer_and_refusal():
    sent = values_of("Reply")
    assert {reply["answer"]["class"] for reply in sent if reply["answer"]} == set(ANSWERS.split())
    assert {reply["refusal"]["reason"] for reply in sent if reply["refusal"]} == set(REASONS.split())
    assert any(reply["repeat"] for reply in sent)


def test_there_is_a_sample_of_every_event_and_kind_of_update():
    sent = values_of("Update")
    assert {event["class"] for update in sent for event in update["events"]} == set(EVENTS.split())
    assert [field for field in NEWS.split() if not any(update[field] for update in sent)] == []
