"""How a verdict on stability is shown."""

from core.analysis.stability import Verdict
from gui.common.theme import Theme


def verdict_color(verdict: Verdict, theme: Theme) -> str:
    """Return a text color that makes weak clusters stand out. The word is always there too."""
    colors = {Verdict.STABLE: theme.text, Verdict.DOUBTFUL: theme.caution}
    return (colors | {Verdict.DISSOLVES: theme.cut}).get(verdict, theme.muted)
