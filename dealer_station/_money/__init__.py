"""The ledger, the players' sittings, and the two kinds of money."""
