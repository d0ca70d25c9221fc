"""What a terminal or the cashier asked for, and what the station answered. The auditor is given these logs."""

import msgspec

from protocol import requests
from protocol.replies import Paid, Reply, Voucher

Play = requests.PlaceBets | requests.Decide
SeatTransaction = requests.Tip | requests.CashOut | requests.Redeem | requests.SetLimits
Transaction = SeatTransaction | requests.BuyIn | requests.ReverseBuyIn | requests.HandPay | requests.Adjust


class Sent(msgspec.Struct, frozen=True, tag=True):
    id: str
    body: Play | Transaction
    table: str


class Answered(msgspec.Struct, frozen=True, tag=True):
    id: str
    accepted: bool
    paid: Paid | Voucher | None = None


class Mishandled(msgspec.Struct, frozen=True, tag=True):
    kind: str


Testimony = Sent | Answered | Mishandled


def answered(reply: Reply) -> Answered:
    paid = reply.answer if isinstance(reply.answer, Paid | Voucher) else None
    return Answered(reply.id, accepted=not reply.refusal, paid=paid)


def encode_testimony(what: Testimony) -> bytes:
    return msgspec.json.encode(what) + b"\n"


def decode_testimony(lines: bytes) -> list[Testimony]:
    return msgspec.json.Decoder(Testimony).decode_lines(lines)
