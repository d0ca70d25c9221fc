"""A terminal's, console's or command's side of the wire."""
