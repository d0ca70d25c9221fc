"""The video benchmark runs. `make test-video` runs this, and `make test` does not. No figure of time is judged."""

from hw_sim._bench.video import to_pixel


def test_a_cameras_frames_are_timed_to_a_real_terminal_and_to_the_floor(qapp):
    row = to_pixel.measure(turns=1)
    assert row.measured and row.baseline
    assert all(0 < age < 30 for age in (*row.measured, *row.baseline))
