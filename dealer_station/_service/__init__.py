"""The station without its sockets: its state, and how each input changes it."""
