"""A reading that takes its time. The reading process imports it from here."""

import time
from functools import partial


def taking(seconds):
    return partial(_sleep, seconds)


def _sleep(seconds, archive):
    time.sleep(seconds)
    return seconds
