"""Simulated card readers, and the cables that carry their bytes."""
