"""A terminal's bill validator and ticket printer. It has no Qt, and only `port` does any I/O."""
