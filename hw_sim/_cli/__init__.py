"""`hw-sim`. Each command imports what it needs when it runs, so that the rest start quickly."""

import signal

from _livebank.command_line import Version, new_app
from hw_sim._harness.processes import on_stop_signals

from . import benchmarks, faults, practice, scripted

app = new_app("Run a bank on a simulated shoe: a demo, rehearsals, scripted scenarios, fault runs and benchmarks.")
app.command()(scripted.run)
app.command()(practice.demo)
app.command()(practice.rehearse)
app.command()(practice.shoe)
app.command()(scripted.replay)
app.command()(faults.chaos)
app.command()(faults.simulate)
app.command()(benchmarks.bench)
app.command()(benchmarks.growth)
app.command()(practice.screenshots)


@app.callback()
def _treat_any_stop_as_ctrl_c(version: Version = False) -> None:
    # KeyboardInterrupt unwinds the stack, so that no child process is left behind.
    on_stop_signals(signal.default_int_handler)
