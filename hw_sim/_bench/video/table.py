"""The benchmarks' table, with a camera at its defaults: 720p30 at 2 Mb/s, recorded."""

from hw_sim._bench.table import TABLE

FILMED_TABLE = TABLE | {"camera": {"source": "simulated"}}
CAMERA_MODULE = f"{__package__}.camera_process"
