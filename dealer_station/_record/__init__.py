"""The stored format: every type that reaches the disk, its tag, and the hash chain.

Nothing here is a working class, and nothing here imports one. So the games, the wire and the table can be renamed or
reshaped without changing what is stored; `_table/conversion.py` copies values between the two.

Data that any release wrote must open for ever, so these types are frozen:

- A tag, a field's name, its place in an array or row, and its default never change.
- A field may be added at the end, with a default that means what older records meant. A type may be added.
- A release that adds either names a new format in `FORMATS`, with a migration of that name, so that an older release
  refuses the folder instead of misreading it. The tests keep a folder of each format.

`tests/dealer_station/record/test_format.py` fails on any change to them that has no new format.
"""

# v2 added the head's digest, baccarat's reports and scoreboard, the reason for a result in parts, `DealerGone`, and the
# versions of a game's rules and of the table's procedure.
# v3 added a supervisor's change of game or limits, the time for turning a card, and `Redate`, at which time goes back.
# It also added the cage: validators, printers, drawers, closed days, dual control and vouchers that expire.
# And it added packs, which hold the older rows of play compressed.
FORMATS = ("v1", "v2", "v3")
