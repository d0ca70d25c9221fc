"""A dealer's shift, the shoe, and putting a round right."""

from ._fields import Number, RemedyName, Text, _Body


class SignIn(_Body, frozen=True, tag="SignIn"):
    """Makes whoever gives the request's approval this table's dealer."""


class SignOut(_Body, frozen=True, tag="SignOut"):
    """Signs the dealer out. Refused while the table is open."""


class Open(_Body, frozen=True, tag="Open"):
    """Opens the table, or takes back a `Close` that is waiting. Refused while its game needs an `Override`."""


class Override(_Body, frozen=True, tag="Override"):
    """Lets the table play the game with the fingerprint `rules`, though a wager of it favours the player.

    Needs a supervisor and a reason.
    """

    rules: Text
    reason: Text


class Close(_Body, frozen=True, tag="Close"):
    """Closes the table: now if nobody has bet, and otherwise after this round."""


class Pause(_Body, frozen=True, tag="Pause"):
    """Stops the table's clock until `Resume`."""


class Resume(_Body, frozen=True, tag="Resume"):
    """Ends a pause. An open window gets its full time again."""


class CloseBetting(_Body, frozen=True, tag="CloseBetting"):
    """Ends the betting before its time. Refused if it is not open, or the table is held or paused."""

    round: Number


class ConfirmResult(_Body, frozen=True, tag="ConfirmResult"):
    """Makes the round final. Refused if there is no result yet, or the table is held or paused."""

    round: Number


class NewShoe(_Body, frozen=True, tag="NewShoe"):
    """Says that a shuffled shoe has been loaded. Refused during a round, and at a closed table."""


class CutCard(_Body, frozen=True, tag="CutCard"):
    """Says that the cut card has come out. Refused unless a shoe with a cut card is in play."""


class ShoeEmpty(_Body, frozen=True, tag="ShoeEmpty"):
    """Says that the shoe has run out before the station's count says so. Refused unless a card is wanted."""


class NotRead(_Body, frozen=True, tag="NotRead"):
    """Says that the dealer drew the wanted card and the reader reported nothing.

    `draws` is that of the `Status` on the screen, so the request is refused if the card has arrived since.
    """

    draws: Number


class Remedy(_Body, frozen=True, tag="Remedy"):
    """Answers a fault with one of its remedies; `card` goes with `enter`.

    It names the fault by its id, so that a second touch is refused and cannot answer the next fault.
    """

    fault: Text
    action: RemedyName
    card: Text = ""


class Correct(_Body, frozen=True, tag="Correct"):
    """Replaces the round's card number `index`, counted from 0. The answer is `Changes`; a `preview` changes nothing.

    Needs a supervisor. Refused if the card is face down, a decision rests on it, or the round is final.
    """

    round: Number
    index: Number
    card: Text
    preview: bool = False


class Void(_Body, frozen=True, tag="Void"):
    """Cancels the round and returns every stake. Needs a supervisor and a reason; refused once the round is final."""

    round: Number
    reason: Text
