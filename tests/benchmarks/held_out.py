"""The public sets that nothing is tuned on: a third of each folder, by family."""

import re

_SHAPES = r"2d-|3MC|blobs|cure|diamond|dp[bc]|elly|long\d|rings|smile|square|xclara"
_TABLES = r"(uci_)?(statlog|mnist|optical|world|ecoli|wine)"
_HELD_OUT = re.compile(f"{_SHAPES}|{_TABLES}")


def part_of(name):
    return "Held out" if _HELD_OUT.match(name) else "Development"
