"""The ledger's accounts, and the kinds of transfer between them."""

import hashlib
from enum import StrEnum
from functools import cache
from typing import Self


class AccountKind(StrEnum):
    CASH = "cash"  # minus the money that has come in over the table
    HOUSE = "house"
    SEAT = "seat"  # a seat's credit
    ESCROW = "escrow"  # one round's stakes, until it is final
    METER = "meter"  # a table's progressive
    HAND_PAY = "hand-pay"  # a win that waits for a cashier
    VOUCHER = "voucher"
    TIPS = "tips"  # what is owed to one dealer
    EXPIRED = "expired"  # vouchers that nobody redeemed in time; the law may give part of it to the state


class Account(str):
    """An account's stored name: its kind, then whose it is, as in `seat:7`. Only this class takes one apart."""

    __slots__ = ()

    @classmethod
    @cache  # each bet asks for it several times
    def of_seat(cls, seat: int) -> Self:
        return cls(f"seat:{seat}")

    @classmethod
    @cache
    def of_hand_pay(cls, seat: int) -> Self:
        return cls(f"hand-pay:{seat}")

    @classmethod
    def of_escrow(cls, table_id: str, round_: int) -> Self:
        return cls(f"escrow:{table_id}:{round_}")

    @classmethod
    def of_meter(cls, table_id: str) -> Self:
        return cls(f"meter:{table_id}")

    @classmethod
    def of_tips(cls, dealer: str) -> Self:
        return cls(f"tips:{dealer}")

    @classmethod
    def of_voucher(cls, number: str, expires: str = "") -> Self:
        """Named by a hash, so that the books do not hold the number that redeems it, and then by any date of expiry."""
        name = f"voucher:{hashlib.sha256(number.encode()).hexdigest()[:24]}"
        return cls(f"{name}:{expires}" if expires else name)

    @property
    def expires(self) -> str:
        """The last date on which a voucher is good. It is empty if there is none, or this is no voucher."""
        return self._owner.partition(":")[2] if self.startswith("voucher:") else ""

    @property
    def without_expiry(self) -> "Account":
        """A voucher's name as its number alone gives it."""
        return Account(self.removesuffix(f":{self.expires}"))

    @property
    def kind(self) -> AccountKind:
        return AccountKind(self.partition(":")[0])

    @property
    def seat(self) -> int:
        """The seat whose credit or hand pay this is, or else 0."""
        return int(self._owner) if self.kind in (AccountKind.SEAT, AccountKind.HAND_PAY) else 0

    @property
    def table_id(self) -> str:
        """The table of an escrow or a meter."""
        return self._owner.partition(":")[0]

    @property
    def dealer(self) -> str:
        """Whose tips these are. It is empty if nobody was signed in."""
        return self._owner

    @property
    def _owner(self) -> str:
        return self.partition(":")[2]


CASH = Account(AccountKind.CASH)
HOUSE = Account(AccountKind.HOUSE)
EXPIRED = Account(AccountKind.EXPIRED)


class TransferKind(StrEnum):
    # In a round
    STAKE = "stake"
    WITHDRAWAL = "withdrawal"  # a bet is lowered or taken back
    RETURN = "return"  # what is left of a stake goes back
    WIN = "win"
    LOSS = "loss"
    METER = "meter"
    VOID = "void"
    ADJUSTMENT = "adjustment"
    # Outside any round
    SEED = "seed"  # a progressive's first money
    BUY_IN = "buy-in"
    REVERSAL = "reversal"  # of a buy-in
    CASH_OUT = "cash-out"
    VOUCHER = "voucher"  # credit becomes a voucher
    ABANDONED = "abandoned"  # the same, with nobody there to take it
    VOUCHER_IN = "voucher-in"  # a voucher becomes credit
    VOUCHER_PAID = "voucher-paid"  # a voucher is paid in cash
    HAND_PAY = "hand-pay"
    HAND_PAY_CREDIT = "hand-pay-credit"
    TIP = "tip"
    TIPS_PAID = "tips-paid"
    NOTE = "note"  # taken by a seat's validator
    REPLACEMENT = "replacement"  # a lost voucher's money goes to a new one
    EXPIRY = "expiry"


# Those that a table makes by itself, where the others are made by a seat's request or an operator's.
OF_PLAY = frozenset(map(TransferKind, ("stake", "withdrawal", "return", "win", "loss", "meter", "void", "seed")))
