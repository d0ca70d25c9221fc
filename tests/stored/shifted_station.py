"""`dealer-station`, with a clock that is `LIVEBANK_TEST_DAYS` days ahead, or behind."""

import os
import time
from functools import partial

from dealer_station._cli import app
from dealer_station._service import opening

if __name__ == "__main__":
    shift_seconds = 86_400 * int(os.environ["LIVEBANK_TEST_DAYS"])
    opening.Clock = partial(opening.Clock, epoch=lambda: time.time() + shift_seconds)
    app()
