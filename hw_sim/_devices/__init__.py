"""Simulated card readers, bill validators and ticket printers, and the cables that carry their bytes."""
