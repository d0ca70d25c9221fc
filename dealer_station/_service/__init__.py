"""The station without its sockets: what it does with each request, each of a reader's events, and the passing time."""
