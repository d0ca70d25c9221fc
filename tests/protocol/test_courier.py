"""Resending, which a session, the console and `Link.call` all leave to the courier."""

import pytest

from protocol import requests
from protocol._client.courier import RESEND_SECONDS, Courier
from protocol.replies import Refusal, Reply
from table_games import Reason


class Line:
    def __init__(self):
        self.sent, self.now = [], 0.0
        self.courier = Courier(self.sent.append, lambda: self.now)

    def wait(self, seconds):
        self.now += seconds
        self.courier.tick()

    def answer(self, request, refusal=None):
        return self.courier.answered_by(Reply(requests.VERSION, request.id, "run", 0, refusal))


@pytest.fixture
def line():
    line = Line()
    line.courier.post(requests.Pause())
    return line


def test_a_request_is_sent_again_under_the_same_id_until_it_is_answered(line):
    line.wait(RESEND_SECONDS / 2)
    [request] = line.sent
    line.wait(RESEND_SECONDS / 2)
    assert line.answer(request) == requests.Pause()
    line.wait(RESEND_SECONDS)
    assert line.sent == [request, request]


def test_the_next_request_waits_for_the_answer_and_a_second_copy_of_that_answers_nothing(line):
    line.courier.post(requests.Resume())
    [first] = line.sent
    line.answer(first)
    assert [request.body for request in line.sent] == [requests.Pause(), requests.Resume()]
    assert (line.answer(first), line.courier.waiting()) == (None, [requests.Resume()])


def test_a_request_that_came_too_fast_is_sent_again(line):
    [request] = line.sent
    assert line.answer(request, Refusal(Reason.TOO_FAST, "")) is None
    line.wait(RESEND_SECONDS)
    assert line.sent == [request, request]
