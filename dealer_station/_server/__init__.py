"""The running station: the loop that joins its sockets and readers to its service."""
