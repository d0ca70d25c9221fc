"""Play under seeded faults, with real processes or in one, and an audit of what the station recorded.

A `shift` is worked on a `testbed`: `chaos` and `takeovers` have real processes, and `virtual` has one process and a
virtual clock. The shift's people are a `shift_table` for each dealer, the `pit`, the `cashier`, an `attendant` for each
seat's devices, and a `terminal` with bots. They keep `evidence` of all that they did and were told, which the `auditor`
then compares with the database.
"""
