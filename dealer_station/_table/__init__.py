"""One table as a state machine, with no clock, socket or database. `machine.take_input` is its one entrance."""
