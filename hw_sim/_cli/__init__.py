"""`hw-sim`. Each command imports what it needs when it runs, so that the rest start quickly."""

import signal

from _livebank.command_line import Version, new_app
from hw_sim._harness.processes import on_stop_signals

from . import benchmarks, faults, practice, scripted
from .options import Command

app = new_app("Run a bank on a simulated shoe: a demo, rehearsals, scripted scenarios, fault runs and benchmarks.")
app.command(cls=Command)(scripted.run)
app.command(cls=Command)(practice.demo)
app.command(cls=Command)(practice.rehearse)
app.command(cls=Command)(practice.shoe)
app.command(cls=Command)(scripted.replay)
app.command(cls=Command)(faults.chaos)
app.command(cls=Command)(faults.simulate)
app.command(cls=Command)(benchmarks.bench)
app.command(cls=Command)(benchmarks.growth)
app.command(cls=Command)(practice.screenshots)


@app.callback()
def _treat_any_stop_as_ctrl_c(version: Version = False) -> None:
    # KeyboardInterrupt unwinds the stack, so that no child process is left behind.
    on_stop_signals(signal.default_int_handler)
