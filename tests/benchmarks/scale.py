"""Ten million rows beside one million, an idle window, and memory over a long session."""

import gc
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from gui.shell.interpreter import interpreter_for_a_window
from tests.benchmarks.driver import Driver
from tests.benchmarks.timing import heading, line, make_points, ms


def memory(figure):
    """In MB, from Linux's account of this process: VmRSS now, or VmHWM at its peak."""
    status = dict(row.split(":") for row in Path("/proc/self/status").read_text().splitlines())
    return int(status[figure].split()[0]) / 1024


def steps(path):
    driver, found = Driver(), {}
    start, marks = time.perf_counter(), []
    driver.engine.table_read.connect(lambda: marks.append(time.perf_counter()))
    whole = driver.time(lambda: driver.engine.open(path))
    found["Load"], found["Search and draw"] = marks[0] - start, whole - (marks[0] - start)
    for x in (200, 230, 260):
        driver.click(x, x)
    found["Step"] = median([driver.key(Qt.Key.Key_Right) for _ in range(5)][::2])
    found["Draw"] = driver.zoom()
    driver.close()
    return found | {"peak": memory("VmHWM")}


def rest(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def long_session(random):
    driver, sizes = Driver(), []
    for turn in range(500):
        if turn % 5 == 0:
            driver.load(random.choice(["blobs", "moons", "blobs3d", "square"]), 3000, turn)
            driver.window.pane.setCurrentIndex(turn // 5 % driver.window.pane.count())
        driver.time(lambda: driver.engine.try_method({"k": int(random.integers(2, 9))}))
        if turn % 100 == 99:
            gc.collect()
            sizes.append(f"{memory('VmRSS'):,.0f}")
    driver.pulse.stop()
    rest(3000)
    before = time.process_time()
    rest(10_000)
    idle = time.process_time() - before
    driver.close()
    return {"sizes": sizes, "idle": idle}


def apart(*arguments):
    """In a process of its own, whose memory is all its own."""
    command = [sys.executable, "-m", __name__, *map(str, arguments)]
    return json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2]))


def run(random, _sets):
    points = make_points(random, "blobs", 10_000_000, 2, 3)
    with tempfile.TemporaryDirectory() as scratch:
        found = []
        for n in (1_000_000, 10_000_000):
            np.save(path := Path(scratch, "points.npy"), points[:n])
            found.append(apart("steps", path))
    heading("Ten million rows of two columns", "Step", "1,000,000 rows", "10,000,000 rows", "Ratio")
    for name in found[0]:
        small, large = (figures[name] for figures in found)
        if name == "peak":
            line("Peak memory", f"{small:,.0f} MB", f"{large:,.0f} MB", "")
        else:
            line(name, f"{ms(small)} ms", f"{ms(large)} ms", f"{large / small:.1f}×")
    session = apart("session", random.integers(10**6))
    heading("A long session", "Measure", "Found")
    line(
        "Memory after each 100 of 500 reruns, with 100 changes of data, MB",
        ", ".join(session["sizes"]),
    )
    line("CPU time of an idle window in 10 s, ms", ms(session["idle"]))


if __name__ == "__main__":
    app, (_, task, argument) = QApplication([]), sys.argv
    with interpreter_for_a_window():
        found = (
            steps(Path(argument))
            if task == "steps"
            else long_session(np.random.default_rng(int(argument)))
        )
    print(json.dumps(found))
