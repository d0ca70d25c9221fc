"""What a terminal or the cashier asked for, and what the station answered. The auditor is given these logs."""

from collections.abc import Iterator, Mapping, Sequence

import msgspec

from protocol import requests
from protocol.replies import BoxCount, DrawerCount, Paid, Reply, Voucher

Play = requests.PlaceBets | requests.Decide
SeatTransaction = requests.Tip | requests.CashOut | requests.Redeem | requests.SetLimits
Transaction = SeatTransaction | requests.DeviceRequest | requests.CashCommand | requests.CageCommand


class Sent(msgspec.Struct, frozen=True, tag=True):
    """A request, as it was first sent."""

    id: str
    body: Play | Transaction
    table: str
    has_second_person: bool = False


class Answered(msgspec.Struct, frozen=True, tag=True):
    """The station's answer to the request `id`, whether or not the link then lost it."""

    id: str
    accepted: bool
    paid: Paid | Voucher | None = None
    count: BoxCount | DrawerCount | None = None


class Mishandled(msgspec.Struct, frozen=True, tag=True):
    """A message that a faulty link dropped, repeated or delayed."""

    kind: str


Testimony = Sent | Answered | Mishandled


def answered(reply: Reply) -> Answered:
    paid = reply.answer if isinstance(reply.answer, Paid | Voucher) else None
    count = reply.answer if isinstance(reply.answer, BoxCount | DrawerCount) else None
    return Answered(reply.id, accepted=not reply.refusal, paid=paid, count=count)


def vouchers_told(logs: Mapping[int, Sequence[Testimony]]) -> Iterator[Voucher]:
    """Each voucher that the station gave to anyone. The record holds no voucher's number."""
    for log in logs.values():
        yield from (what.paid for what in log if isinstance(what, Answered) and isinstance(what.paid, Voucher))


def encode_testimony(what: Testimony) -> bytes:
    return msgspec.json.encode(what) + b"\n"


def decode_testimony(lines: bytes) -> list[Testimony]:
    return msgspec.json.Decoder(Testimony).decode_lines(lines)
