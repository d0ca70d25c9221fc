"""A row of the benchmark: its samples, and those of its baseline, which the output calls a floor."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from math import ceil
from statistics import median

Figures = dict[str, float]


@dataclass
class Row:
    """In seconds. `applied` goes on until every session has also acted on what it received."""

    target_ratio: float
    measured: list[float] = field(default_factory=list)
    baseline: list[float] = field(default_factory=list)
    applied: list[float] = field(default_factory=list)

    def figures(self) -> Figures:
        ms = {
            "p50_ms": median(self.measured),
            "p99_ms": percentile(self.measured, 99),
            "floor_p50_ms": median(self.baseline),
            "floor_p99_ms": percentile(self.baseline, 99),
            **({"applied_p50_ms": median(self.applied)} if self.applied else {}),
        }
        ratio = {"ratio": round(ms["p50_ms"] / ms["floor_p50_ms"], 2), "target_ratio": self.target_ratio}
        return (
            {name: round(1000 * seconds, 3) for name, seconds in ms.items()} | ratio | {"samples": len(self.measured)}
        )


def percentile(samples: list[float], percent: int) -> float:
    """By nearest rank, so the 99th of fewer than 100 samples is the slowest."""
    return sorted(samples)[ceil(percent * len(samples) / 100) - 1]


def seconds_of(task: Callable[[], object]) -> float:
    began = time.perf_counter()
    task()
    return time.perf_counter() - began
