"""A row of the benchmark: its samples, and those of its baseline, which the output calls a floor."""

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
            "p99_ms": _p99(self.measured),
            "floor_p50_ms": median(self.baseline),
            "floor_p99_ms": _p99(self.baseline),
            **({"applied_p50_ms": median(self.applied)} if self.applied else {}),
        }
        ratio = {"ratio": round(ms["p50_ms"] / ms["floor_p50_ms"], 2), "target_ratio": self.target_ratio}
        return (
            {name: round(1000 * seconds, 3) for name, seconds in ms.items()} | ratio | {"samples": len(self.measured)}
        )


def _p99(samples: list[float]) -> float:
    """By nearest rank, so of fewer than 100 samples it is the slowest."""
    return sorted(samples)[ceil(0.99 * len(samples)) - 1]
