"""What the `shoe-reader` commands do. A station uses none of it."""
