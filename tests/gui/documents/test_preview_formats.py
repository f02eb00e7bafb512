import pytest


@pytest.mark.parametrize(
    ("name", "has_encoding"),
    [("table.parquet", False), ("table.sav", True), ("records.json", True)],
)
def test_the_preview_offers_only_what_a_format_leaves_open(person, cases, name, has_encoding):
    person.open(cases / "tables" / name)
    person.actions["reading"].trigger()
    preview = person.window.preview
    person.qtbot.waitUntil(lambda: not preview.worker.is_busy)
    assert [row.cells for row in preview.file_preview.rows[:2]] == [
        ("spend", "visits"),
        ("16.2", "16.1"),
    ]
    assert preview.status.text() == "30 rows, 2 columns"
    form = preview.form
    shown = [control.isVisible() for control in (form.encoding, form.delimiter, form.header_row)]
    assert shown == [has_encoding, False, False]
