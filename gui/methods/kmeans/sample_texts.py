"""Format inertias that were computed on a sample of the rows."""

from core.base.formatting import show
from gui.common.messages import tr


def show_inertia(inertia: float, used: int, total: int) -> str:
    """Format an inertia of `used` rows. A sample's is scaled to `total` rows, to three digits."""
    estimate = float(f"{inertia * total / used:.3g}")
    return show(inertia, 5) if used == total else f"≈ {show(estimate, 3)}"


def sample_note(used: int, total: int) -> str:
    if used == total:
        return ""
    return tr(
        "These runs used a sample of {n:,} rows, so ≈ marks an estimate for all rows. "
        "A replay uses all rows, and can end differently.",
        n=used,
    )
