"""Rehearsing a floor's own table files, and the simulated shoe that a person works by touch or by typing."""
