"""One English template for each code of a `Message`. The window translates them.

A method adds its own when it is imported.
"""

from . import cells, columns, data, lessons, reading, reshaping, rows, runs, saving, segments

TEMPLATES: dict[str, str] = {
    code: template
    for part in (reading, rows, cells, columns, reshaping, data, runs, segments, saving, lessons)
    for code, template in part.TEMPLATES.items()
}
