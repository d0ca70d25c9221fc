"""A message's tag is on the wire and in the journal, so it may not follow its class's name."""

from typing import get_args

import pytest

from protocol import replies, requests
from protocol._wire import wire_tag
from table_games import Event


@pytest.mark.parametrize("union", [requests.Body, replies.Answer, Event], ids=["requests", "answers", "events"])
def test_renaming_a_class_does_not_change_its_tag(union):
    tags = [wire_tag(kind) for kind in get_args(union)]
    renamed = [type(kind)("Renamed", (kind,), {}) for kind in get_args(union)]
    assert [wire_tag(kind) for kind in renamed] == tags
    assert len(set(tags)) == len(tags)
