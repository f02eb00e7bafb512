"""What the benchmarks share: fresh data, timing, and a Markdown table."""

import contextlib
import io
import json
import time

from core.api.options import parse_options
from core.base.jobs import finish
from core.cli.cluster import find_result
from core.cli.common import NO_PROGRESS
from core.model.solve import solve
from main import main

BESIDE = "Peer's fit, ms", "Our command, ms", "Times as fast", "Our fit, ms", "Times as fast"


def make_points(random, kind, n, d, k):
    """`blobs` are k unit Gaussians in a box of side 20. `uniform` has no groups."""
    if kind == "uniform":
        return random.random((n, d))
    return random.uniform(-10, 10, (k, d))[random.integers(k, size=n)] + random.normal(size=(n, d))


def fastest(work, repeats=7, budget=1.5):
    """The least seconds over several calls, and the last result. Slow work is repeated less."""
    time.sleep(0.25)  # the last library's threads spin for a while before they sleep
    times = []
    while (
        len(times) < repeats and (len(times) < 2 or sum(times) < budget) and sum(times) < 4 * budget
    ):
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return min(times), result


def command(*arguments):
    """Run a command in this process and return its JSON."""
    with contextlib.redirect_stdout(io.StringIO()) as out:
        assert main([*map(str, arguments), "--json"]) == 0
    return json.loads(out.getvalue())


def fit_alone(points, **options):
    """Return a function that does what a peer's fit does: it labels points that are ready."""
    result, _ = find_result(
        parse_options("cluster", points, options | {"scale": "none"}), NO_PROGRESS
    )
    return lambda: finish(solve(result.project, result.space)).labels


def beside(theirs, *ours):
    """Return the cells under `BESIDE`, from the seconds of the peer, our command and our fit."""
    return ms(theirs), *(cell for own in ours for cell in (ms(own), f"{theirs / own:.1f}"))


def heading(title, *columns):
    print(f"\n### {title}\n\n| " + " | ".join(columns) + " |\n|" + "---|" * len(columns))


def line(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def ms(seconds):
    return f"{1000 * seconds:,.{1 if seconds < 0.1 else 0}f}"
