"""Formats a lesson's texts and tables as rich text, escaping any markup that they contain."""

from html import escape

from core.base.messages import fill
from core.engine.scene import Scene
from core.lessons import worked_example
from core.lessons.values import EMPHASIS, values_for
from core.lessons.window_snapshot import WindowSnapshot
from gui.common.messages import tr
from gui.common.theme import Theme


def prose(text: str, snapshot: WindowSnapshot) -> str:
    """Translate `text` and fill in its live values. A ** inside a value is not emphasis."""
    values = values_for(text, snapshot)
    pieces = (escape(fill(piece, **values)) for piece in tr(text).split(EMPHASIS))
    return "".join(f"<b>{piece}</b>" if n % 2 else piece for n, piece in enumerate(pieces))


def table(kind: str, scene: Scene, theme: Theme) -> str:
    lines = (_means if kind == "means" else _distances)(scene, theme) if kind else []
    cells = "".join(f"<tr>{''.join(line)}</tr>" for line in lines)
    return f'<table width="100%" cellspacing="0">{cells}</table>' if cells else ""


def _color(cluster: int, scene: Scene, theme: Theme) -> str:
    return theme.clusters[int(scene.colors[cluster])]


def _center(cluster: int, scene: Scene, theme: Theme) -> str:
    name = escape(tr("Center {n}", n=cluster + 1))
    return f'<span style="color:{_color(cluster, scene, theme)}">●</span>&nbsp;{name}'


def _distances(scene: Scene, theme: Theme) -> list[list[str]]:
    if not (found := worked_example.distances(scene)):
        return []
    centers = (_center(cluster, scene, theme) for cluster in range(len(scene.centers)))
    lines = [["<td></td>", *(f'<td align="right">{center}</td>' for center in centers)]]
    for point, sums, nearest in found:
        lines.append([f"<td>{point}</td>"])
        for cluster, text in enumerate(sums):
            style = "font-weight:700" if cluster == nearest else f"color:{theme.muted}"
            lines[-1].append(f'<td align="right" style="{style}">{text}</td>')
    return lines


def _means(scene: Scene, theme: Theme) -> list[list[str]]:
    return [
        [f"<td>{_center(cluster, scene, theme)}</td><td>{'<br>'.join(map(escape, sums))}</td>"]
        for cluster, sums in enumerate(worked_example.means(scene))
    ]
