"""Simulated shoes, dealer and players, and the harnesses that run a real station with them."""

from ._devices.twin import Twin
from ._harness.bank import Bank, Stuck

__all__ = ["Bank", "Stuck", "Twin"]
