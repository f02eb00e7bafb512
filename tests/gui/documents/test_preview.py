import pytest
from PySide6.QtTest import QTest

from core.io.readers import preview as file_preview

UNTIDY = "Sales\n\nname;a;b\nAnn;1,5;20\nBob;-200;35\nCy;4;41\nTotal;5,5;96\nSource: us\n"


@pytest.fixture
def preview(person):
    return person.window.preview


def settle(person):
    person.qtbot.waitUntil(lambda: not person.window.preview.worker.is_busy)


def fates(preview):
    return [preview.model.index(row, 0).data() for row in range(preview.model.rowCount())]


def test_a_clean_file_just_opens(person, preview, save):
    assert not person.actions["reading"].isEnabled()
    assert "not come from a file" in person.actions["reading"].toolTip()
    person.open(save("a,b\n1,2\n3,5\n8,1\n4,4\n"))
    assert (person.message, preview.isVisible()) == ("", False)
    assert person.actions["reading"].isEnabled()


def test_a_notice_leads_to_the_preview_where_a_code_is_set(person, preview, save):
    person.open(save(UNTIDY))
    assert not person.window.banner.notice.is_alarming
    person.push(person.window.banner.buttons[0])
    settle(person)
    assert fates(preview) == ["Skipped", "Blank", "Header", *["Data"] * 3, "Total", "Skipped"]
    assert preview.model.titles[1:] == ["name\ntext", "a\nnumber", "b\nnumber"]
    assert preview.form.delimiter.currentText() == "Automatic: Semicolon"
    assert preview.form.header_row.text() == "Automatic: 3"
    QTest.keyClicks(preview.form.missing_code, "-200")
    settle(person)
    assert person.project.table.summary.missing.tolist() == [0, 0]
    person.push(preview.apply)
    assert person.project.table.summary.missing.tolist() == [1, 0]
    assert not preview.isVisible()


def test_a_file_that_failed_is_corrected(person, preview, save):
    person.open(save("a;b\n1;2\n3;5\n8;1\n".encode("utf-16-le")))
    assert person.window.banner.notice.is_alarming
    person.push(person.window.banner.buttons[0])
    settle(person)
    assert "not a text table" in preview.problem.text()
    assert not preview.apply.isEnabled()
    person.choose(preview.form.encoding, "UTF-16")
    settle(person)
    assert not preview.problem.isVisible()
    person.push(preview.apply)
    assert person.project.table.numbers.tolist() == [[1, 2], [3, 5], [8, 1]]


def test_the_row_that_is_too_long_is_shown(person, preview, save):
    person.open(save("a,b\n" + "1,2\n" * 99 + "3,4,5\n" + "6,7\n" * 99))
    person.push(person.window.banner.buttons[0])
    settle(person)
    row = preview.file_preview.rows[fates(preview).index("At fault")]
    assert (row.number, row.cells) == (101, ("3", "4", "5"))


def test_text_that_cannot_be_split_is_shown_as_lines(person, preview, save):
    person.open(save('a,b\n1,2\n3,"4"x\n5,6\n'))
    person.push(person.window.banner.buttons[0])
    settle(person)
    assert preview.file_preview.rows[fates(preview).index("At fault")].cells == ('3,"4"x',)


def test_a_long_file_shows_its_start_and_then_its_end(person, preview, save, monkeypatch):
    monkeypatch.setattr(file_preview, "_QUICK_BYTES", 1000)
    person.open(
        save("a,b\n" + "".join(f"{i % 7}.5,{i % 5}\n" for i in range(30_000)) + "The end\n")
    )
    seen = []
    preview.worker.yielded.connect(seen.append)
    person.actions["reading"].trigger()
    settle(person)
    quick, whole = (each for each in seen if isinstance(each, file_preview.FilePreview))
    assert (quick.is_whole, quick.rows[0].cells) == (False, ("a", "b"))
    assert (whole.rows[-1].number, fates(preview)[-1]) == (30_002, "Skipped")
    assert preview.status.text() == "30,000 rows, 2 columns"
