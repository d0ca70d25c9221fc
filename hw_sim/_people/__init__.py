"""Simulated dealers and players."""
