"""Reading a million rows of CSV, timed beside numpy.loadtxt."""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from core.base.jobs import finish
from core.io.readers.reading import read_table
from tests.benchmarks.timing import fastest, heading, line, make_points, ms

ROWS = 1_000_000
_PEAK = """
import sys
from pathlib import Path
from core.io.readers.reading import read_table
from core.base.jobs import finish
finish(read_table(Path(sys.argv[1])))
print(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
"""


def peak(path):
    """Of a process that does nothing else."""
    if sys.platform != "linux":
        return ""
    kilobytes = subprocess.check_output([sys.executable, "-c", _PEAK, path])
    return f"{int(kilobytes) * 1024 / 1e6:,.0f}"


def write_untidy(random, points, path):
    """An id, a category, a date and five columns with decimal commas and 2 % missing."""
    days = (np.datetime64("2020-01-01") + random.integers(1500, size=ROWS)).astype(str)
    with path.open("w") as file:
        file.write("id;region;day;a;b;c;d;e\n")
        for number, row in enumerate(np.where(random.random((ROWS, 5)) < 0.02, np.nan, points)):
            amounts = ";".join(f"{value:.4f}" for value in row).replace(".", ",")
            region = ("north", "south", "east")[number % 3]
            file.write(f"{number:07};{region};{days[number]};{amounts.replace('nan', 'NA')}\n")


def run(random, _sets):
    heading("Reading", "1,000,000 × 8", "Ours, ms", "numpy.loadtxt, ms", "Ratio", "Peak, MB")
    points = make_points(random, "blobs", ROWS, 8, 6)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "table.csv")
        for title, form in (("4 decimals", "%.4f"), ("17 digits", "%.17g")):
            np.savetxt(path, points, form, ",", header="a,b,c,d,e,f,g,h", comments="")
            ours, found = fastest(lambda: finish(read_table(path)).numbers, 2, 10)
            theirs, expected = fastest(lambda: np.loadtxt(path, delimiter=",", skiprows=1), 2, 10)
            assert np.array_equal(found, expected)
            line(title, ms(ours), ms(theirs), f"{ours / theirs:.1f}×", peak(path))
        write_untidy(random, points[:, :5], path)
        ours, _ = fastest(lambda: len(finish(read_table(path))), 1)
        line("Ids, text, dates, decimal commas, missing cells", ms(ours), "", "", peak(path))
