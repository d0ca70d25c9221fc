"""A client reads whatever its station sends without raising."""

import msgpack
from hypothesis import given
from hypothesis import strategies as st

from protocol._client import UnreadableReply, UnreadableUpdate, decode_reply, decode_update

SCALARS = st.none() | st.booleans() | st.integers(-9, 9) | st.text(max_size=3) | st.binary(max_size=3)
KEYS = st.sampled_from(["v", "id", "run", "table", "halted", "status", "refusal", "reason", "account", "answer", 1])
VALUES = st.recursive(SCALARS, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner), max_leaves=8)


@given(st.binary() | st.dictionaries(KEYS, VALUES).map(msgpack.packb))
def test_a_message_without_a_sequence_number_is_unreadable_whatever_else_it_holds(data):
    assert isinstance(decode_reply(data), UnreadableReply)
    assert isinstance(decode_update(data), UnreadableUpdate)
