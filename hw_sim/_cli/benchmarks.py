"""The commands that measure."""

import time
from collections.abc import Mapping
from json import dumps
from math import inf
from typing import Annotated

import typer

from _livebank.command_line import plain_errors
from _livebank.grids import Grid, print_grids
from _livebank.settings import one_of

from .options import Json, Quick, exit_if_stuck


def bench(
    terminals: Annotated[
        int, typer.Option(min=1, max=2000, help="How many, each with its own key and sockets.")
    ] = 1000,
    screen: Annotated[
        bool, typer.Option("--screen", help="Only frame_time: a terminal's frames, memory and idling.")
    ] = False,
    video: Annotated[bool, typer.Option("--video", help="Also camera_to_pixel, and what live video costs.")] = False,
    postgres: Annotated[bool, typer.Option("--postgres", help="Keep the station's record on PostgreSQL.")] = False,
    quick: Quick = False,
    json: Json = False,
) -> None:
    """Time a real station on loopback, and a real terminal, each row beside a bare floor."""
    from hw_sim._bench import frames, latency, pixel
    from protocol._video import require_video

    figures = {}
    video_costs = {}
    with plain_errors(), exit_if_stuck():
        if video:
            require_video("--video")
        if not screen:
            rows = latency.measure(terminals, 12 if quick else 100, on_postgres=postgres)
            rows["card_to_pixel"] = pixel.measure(15 if quick else 100, time.monotonic() + 9 if quick else inf)
            figures = {name: row.figures() for name, row in rows.items()}
        frame_time = frames.measure(quick)
        if video:
            from hw_sim._bench.video import costs, to_pixel

            figures["camera_to_pixel"] = to_pixel.measure(turns=2 if quick else 15).figures()
            video_costs = costs.of_processes(seconds=2 if quick else 15) | costs.to_the_cards(5 if quick else 60)
    if json:
        print(dumps(figures | {"frame_time": frame_time} | ({"video": video_costs} if video else {})))
        return
    grids = [_latency_grid(terminals, figures)] if figures else []
    grids.append(_frame_grid(frame_time))
    if video:
        grids.append(_figures_grid("Live video, 720p30 at 2 Mb/s", video_costs))
    print_grids(grids)


def _figures_grid(title: str, figures: Mapping[str, float]) -> Grid:
    rows = [(name.replace("_", " "), f"{round(figure, 2):,g}") for name, figure in figures.items()]
    return Grid(title, ("Figure", ""), rows, figures=1)


def _latency_grid(terminals: int, figures: Mapping[str, Mapping[str, float]]) -> Grid:
    columns = ("p50_ms", "p99_ms", "floor_p50_ms", "ratio", "target_ratio", "samples")
    cells = [(name, *(f"{round(row[key], 2):g}" for key in columns)) for name, row in figures.items()]
    headings = ("Row", "p50 ms", "p99 ms", "Floor p50", "Ratio", "Target", "Samples")
    note = "The targets are for 1,000 terminals; a row that ends in a pixel always has one."
    return Grid(f"{terminals:,} terminals", headings, cells, figures=6, notes=[note])


def _frame_grid(row: Mapping[str, float]) -> Grid:
    columns = ("p50_ms", "p95_ms", "floor_p95_ms", "target_p95_ms", "cpu_p95_ms", "samples")
    cells = [("frame_time", *(f"{round(row[key], 1):g}" for key in columns))]
    headings = ("Row", "p50 ms", "p95 ms", "Floor p95", "Target", "CPU p95", "Samples")
    notes = [
        f"Before it starts, a touch waits for at most {row['longest_turn_cpu_ms']:.0f} ms of processor time.",
        f"Memory: {row['memory_mb']:.0f} MB, with the harness in its process; the target is {row['target_mb']:g} MB.",
        f"Idle: {row['idle_cpu_percent']:.1f}% of a core.",
    ]
    return Grid("One terminal at 1920x1080, drawn in software", headings, cells, figures=6, notes=notes)


def growth(
    parts: Annotated[
        list[str] | None, typer.Argument(help="Those to run; else all, which takes about an hour.")
    ] = None,
    quick: Quick = False,
    json: Json = False,
) -> None:
    """Measure terminal, settlement, stored, books, reconnect, takeover, stall, small-bank and large-bank."""
    from hw_sim._bench.growth import PARTS

    with plain_errors(), exit_if_stuck():
        for part in [one_of(typed, PARTS, "the part") for typed in parts or PARTS]:
            figures = {name: round(figure, 2) for name, figure in PARTS[part](quick).items()}
            if json:
                print(dumps({part: figures}), flush=True)
            else:
                print_grids([_figures_grid(part, figures)])
