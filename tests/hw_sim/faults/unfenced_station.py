"""`dealer-station` without its fencing: no standby ends a silent leader's session, and no epoch is checked."""

import runpy

from dealer_station._storage.postgres import lead, tables


def take_over_beside_it(self):
    """The real rule for when a leader is silent, with a query that ends nothing."""
    if silent := end_silent_leader(self):
        self.try_lock = lambda: True
    return silent


end_silent_leader = lead.Lead.end_silent_leader
lead.Lead.end_silent_leader = take_over_beside_it
lead._END_IF_STILL_SILENT = lead._END_IF_STILL_SILENT.replace("pg_terminate_backend(pid)", "pid")
tables._BESIDE_THE_RECORD = tables._BESIDE_THE_RECORD.replace("RAISE 'another", "RAISE DEBUG 'another")
runpy.run_module("dealer_station", run_name="__main__")
