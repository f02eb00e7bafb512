"""One English template for each code of a `Note`. The window translates them."""

from core.templates import data, lessons, reading, runs, saving, segments

TEMPLATES = {
    code: template
    for part in (reading, data, runs, segments, saving, lessons)
    for code, template in part.TEMPLATES.items()
}
