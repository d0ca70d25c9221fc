"""Benchmarks: latency beside a bare baseline, and what grows with seats and rounds."""
