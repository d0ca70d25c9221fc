import os

from hypothesis import settings

pytest_plugins = ["tests.long", "tests.stores"]

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # two workers already use both cores
os.environ["QT_QPA_PLATFORM"] = "offscreen"
settings.register_profile("repeatable", derandomize=True, deadline=None, database=None)
settings.load_profile("repeatable")
