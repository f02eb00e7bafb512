"""Formats that name their columns, gzip, and the formats that are refused."""

import bz2
import gzip
import io
import json
import pickle
import subprocess
import sys
import tarfile
import zipfile

import numpy as np
import pytest
from arro3.core import Array
from arro3.core import Table as ArrowTable
from arro3.io import write_parquet

from core.base.jobs import finish
from core.base.messages import Problem
from core.data.cells.grid import Declaration
from core.data.column import Role, Use
from core.data.source import ReadOptions
from core.io.readers.formats import building
from core.io.readers.preview import FilePreview, PreviewReader
from core.io.readers.reading import read_grid, read_table
from core.io.readers.text import compressed


def read(path, **given):
    """Return each column's cells and its declaration, by its name."""
    grid = finish(read_grid(path, ReadOptions(**given)))
    names, *rows = (grid.texts(row, 100) for row in range(len(grid.cells)))
    cells = dict(zip(names, map(list, zip(*rows, strict=True)), strict=True))
    return cells, dict(zip(names, grid.declared, strict=True))


def refusal_of(path):
    with pytest.raises(Problem) as caught:
        finish(read_table(path))
    return caught.value.message


def parquet(path, **columns):
    write_parquet(ArrowTable.from_pydict({k: Array(v) for k, v in columns.items()}), path)
    return path


@pytest.mark.parametrize("name", ["records.json", "table.parquet", "table.sav", "table.csv.gz"])
def test_one_table_in_several_formats(cases, name):
    table = finish(read_table(cases / "tables" / name))
    assert [column.name for column in table.columns] == ["spend", "visits"]
    assert (len(table), table.numbers[0].tolist(), table.notes) == (30, [16.2, 16.1], ())


def test_parquet_types(cases):
    cells, declared = read(cases / "formats" / "types.parquet")
    assert cells == {
        "amount": ["1.5", "", "", "4"],
        "single": ["0.1", "2.3", "", "4"],
        "key": ["4611686018427387905", "4611686018427387906", "", "5"],
        "price": ["1.1", "", "1234.567", "-2"],
        "member": ["TRUE", "FALSE", "", "TRUE"],
        "city": ["Köln", "東京", "", "Köln"],
        "size": ["L", "S", "", "S"],
        "day": ["2020-01-02", "", "1900-03-04", "2024-02-29"],
        "moment": ["2020-09-13 12:26:40", "", "1970-01-01", "1970-01-01 00:00:01.500"],
        "local": ["1970-01-01 09:00:00+09:00", "", *["1970-01-01 09:00:00+09:00"] * 2],
        "clock": ["01:02:03", "", "00:00:00", "05:00:00"],
        "wait": ["00:00:01", "", "-01:00:00", "25:00:00"],
        "list": ["[1, 2]", "", "[]", "[3]"],
        "place.x": ["1", "", "3", "4"],
        "place.tag": ["a", "", "", "b"],
        "bytes": ["ff00", "", "ab", ""],
        "nothing": [""] * 4,
    }
    assert {name: d for name, d in declared.items() if d != Declaration()} == {
        "size": Declaration(Role.SCALE, levels=("S", "M", "L")),
        **dict.fromkeys(("day", "moment", "local"), Declaration(Role.DATE)),
    }


def test_parquet_from_pandas(cases):
    assert read(cases / "formats" / "pandas.parquet")[1] == {
        "x": Declaration(),
        "grade": Declaration(Role.SCALE, levels=("low", "mid", "high")),
        "index": Declaration(Role.ID),
    }


def test_parquet_numbers_do_not_become_text(tmp_path):
    x = np.random.default_rng(0).normal(size=300_000)
    path, steps = parquet(tmp_path / "t.parquet", x=x), []
    grid = finish(read_grid(path, ReadOptions()), steps.append)
    assert not grid.cells[1:].astype(bool).any()
    assert len({step.fraction for step in steps}) > 2
    assert np.array_equal(finish(read_table(path)).numbers[:, 0], x)


def test_a_number_given_as_missing_keeps_its_text(tmp_path):
    path = parquet(tmp_path / "t.parquet", x=np.array([1.5, -999, 3, 8]))
    table = finish(read_table(path, ReadOptions(missing_code="-999")))
    assert (table.summary.missing[0], table.text(1, table.columns[0])) == (1, "-999")


def test_abandoning_a_reading_ends_its_process(tmp_path, monkeypatch):
    children, start = [], subprocess.Popen
    monkeypatch.setattr(
        subprocess, "Popen", lambda *a, **k: children.append(start(*a, **k)) or children[0]
    )
    work = read_grid(parquet(tmp_path / "t.parquet", x=np.zeros(500_000)), ReadOptions())
    next(work)
    work.close()
    assert children[0].returncode is not None


@pytest.mark.parametrize("name", ["survey.sav", "survey.zsav"])
def test_spss(cases, name):
    cells, declared = read(cases / "formats" / name)
    assert cells == {
        "sex": ["1", "2", "9", "1"],
        "agree": ["1", "3", "98", "97"],
        "income": ["1200.5", "-1", "", "900"],
        "town": ["Köln", "東京", "", "Köln"],
        "born": ["1980-05-17", "", "2001-01-01", "1999-12-31"],
        "lap": ["00:14:39", "01:00:00", "", "00:00:05"],
    }
    sexes = {1: "Male", 2: "Female", 9: "Refused"}
    answers = {1: "No", 2: "Perhaps", 3: "Yes", 99: "Not asked"}
    assert declared == {
        "sex": Declaration(Role.CATEGORY, labels=sexes, missing_codes=(9,)),
        "agree": Declaration(Role.SCALE, labels=answers, missing_codes=(0, 97, 98, 99)),
        "income": Declaration(labels={-1: "Refused"}, missing_codes=(-1,)),
        "town": Declaration(Role.CATEGORY),
        "born": Declaration(Role.DATE),
        "lap": Declaration(),
    }


def test_spss_without_a_row_count(cases, save):
    data = bytearray((cases / "tables" / "table.sav").read_bytes())
    data[80:84] = b"\xff" * 4
    assert len(finish(read_table(save(bytes(data), "t.sav")))) == 30


def test_stata(cases):
    cells, declared = read(cases / "formats" / "tagged.dta")
    assert cells == {"vote": ["1", "2", "", ""], "town": ["Köln", "東京", "", "Köln"]}
    assert declared == {"vote": Declaration(labels={1: "Yes", 2: "No"}), "town": Declaration()}
    assert read(cases / "formats" / "old.dta")[0] == {
        "x": ["0.1", "2.3", ""],
        "town": ["Köln", "", "Bonn"],
        **{name: ["2020-04-01", "", "1959-01-01"] for name in ("day", "month", "quarter")},
        "moment": ["2020-04-01 05:00:00", "", "1959-01-01 05:00:00"],
    }
    assert read(cases / "formats" / "old.dta", encoding="windows-1251")[0]["town"][0] == "Kцln"


ARFF = r"""% 店の一覧
@RELATION 'two shops'

@ATTRIBUTE 'floor area' NUMERIC % in square meters
@Attribute "it's"	string
@attribute opened DATE "dd.MM.yyyy HH:mm"
@attribute seen date
@attribute 種類{plain, 'very large',
    東京}
@DATA
1.5,a,?,2020-01-02T03:04:05,plain
% a remark
?, 'b, \'c\'', "31.01.2024 10:30", ?, 'very large' % another

3	"50%"	?	?	東京, {2}
{1 x}
"""


@pytest.mark.parametrize(
    ("encoding", "end"), [("utf-8", "\n"), ("utf-16", "\r\n"), ("utf-8", "\r")]
)
def test_arff(save, encoding, end):
    cells, declared = read(save(ARFF.replace("\n", end).encode(encoding), "t.arff"))
    assert cells == {
        "floor area": ["1.5", "", "3", "0"],
        "it's": ["a", "b, 'c'", "50%", "x"],
        "opened": ["", "2024-01-31 10:30:00", "", ""],
        "seen": ["2020-01-02 03:04:05", "", "", ""],
        "種類": ["plain", "very large", "東京", "plain"],
    }
    assert list(declared.values()) == [
        *map(Declaration, (None, Role.TEXT, Role.DATE, Role.DATE)),
        Declaration(Role.CATEGORY, is_class=True, levels=("plain", "very large", "東京")),
    ]


def test_the_arff_attribute_named_class_comes_before_the_last(save):
    text = "@relation r\n@attribute Class {1,2}\n@attribute b {x,y}\n@data\n1,x"
    assert [d.is_class for d in read(save(text))[1].values()] == [True, False]


def test_orange(save):
    text = "a\tb\tc\td\te\nc\tlow very\\ high\tstring\ttime\td\n\tclass\tmeta\ti\n"
    cells, declared = read(save(text + "1.5\tlow\tx\t2020-01-01\t1\n\n?\t~\n", "t.tab"))
    assert (cells["a"], cells["b"], cells["e"]) == (["1.5", ""], ["low", ""], ["1", ""])
    assert list(declared.values()) == [
        Declaration(Role.NUMBER),
        Declaration(Role.CATEGORY, is_class=True, levels=("low", "very high")),
        Declaration(Role.TEXT, Use.DESCRIBE),
        Declaration(Role.DATE, Use.IGNORE),
        Declaration(Role.CATEGORY),
    ]


def test_orange_with_prefixes(save):
    assert read(save("cD#kind\tm#name\tC#x\ty\n1\ta\t2\t3\n", "t.tab"))[1] == {
        "kind": Declaration(Role.CATEGORY, is_class=True),
        "name": Declaration(use=Use.DESCRIBE),
        "x": Declaration(Role.NUMBER),
        "y": Declaration(),
    }


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("ID#\tb\nc\t2\nm\t5\n", "t.tab"),
        ("[a],[b]\n1,2\n3,5\n", "t.csv"),
        ("PAR1,PAR2\n1,2\n3,5\n", "t.csv"),
        ("a,b\n1,2\n3,5\n", "t.sav"),
    ],
)
def test_plain_text_that_resembles_another_format(save, text, name):
    grid = finish(read_grid(save(text, name), ReadOptions()))
    assert (grid.declared, grid.cells.shape) == ((), (3, 2))


RECORDS = [
    {"n": 1, "text": "1.5", "at": {"x": 2.5, "in": {"y": True}}},
    {"n": 2**70, "at": None, "tags": ["é", 1], "text": "\ud800"},
]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(RECORDS, indent=2),
        "\n".join(map(json.dumps, RECORDS)),
        json.dumps({"fields": [{"id": "n"}], "result": {"count": 2, "records": RECORDS}}),
    ],
)
def test_json_records(save, text):
    assert read(save(text, "t.txt"))[0] == {
        "n": ["1", str(2**70)],
        "text": ["1.5", "?"],
        "at.x": ["2.5", ""],
        "at.in.y": ["TRUE", ""],
        "tags": ["", '["é", 1]'],
    }


def test_every_record_is_data(save):
    records = [{"2019": "a", "2020": "b"}, {}, *({"2019": n % 7, "2020": n % 3} for n in range(30))]
    table = finish(read_table(save(json.dumps(records), "t.json"), ReadOptions(header_row=0)))
    assert (len(table), table.columns[0].name) == (32, "2019")


def test_gzip_holds_any_text_format(cases, save):
    for name in ("orange.tab", "weka.arff", "records.json"):
        path = cases / "tables" / name
        assert read(save(gzip.compress(path.read_bytes()), f"{name}.gz")) == read(path)


@pytest.mark.parametrize("members", [1, 30])
def test_the_size_limit_is_on_the_unpacked_text(save, monkeypatch, members):
    monkeypatch.setattr(compressed, "MAX_TEXT_MB", 2)
    data = gzip.compress(b"1,2\n" * (900_000 // members)) * members
    assert refusal_of(save(data, "t.csv.gz")).code == "unpacked_too_large"


@pytest.mark.parametrize("name", ["t.csv.gz", "t.jsonl"])
def test_the_preview_reaches_the_end_of_a_long_file(save, name):
    lines = "".join(f'{{"a": {n}.5, "b": {n % 7}}}\n' for n in range(60_000))
    data = (
        lines if name == "t.jsonl" else gzip.compress(b"a,b\n" + b"1234567.5,123456789\n" * 60_000)
    )
    *_, last = (
        s for s in PreviewReader(save(data, name)).look(ReadOptions()) if isinstance(s, FilePreview)
    )
    assert (last.size, last.rows[-1].cells[0][-2:]) == ((60_000, 2), ".5")


@pytest.mark.parametrize("name", ["weka.arff", "orange.tab", "records.json", "table.sav"])
def test_the_limit_on_cells(cases, monkeypatch, name):
    monkeypatch.setattr(building, "MAX_CELLS", 59)
    assert refusal_of(cases / "tables" / name).code == "too_many_cells"


def archive(kind):
    data = io.BytesIO()
    if kind == "zip":
        with zipfile.ZipFile(data, "w") as file:
            file.writestr("a.csv", "a,b\n1,2\n")
    else:
        with tarfile.open(None, "w:gz", data) as file:
            file.addfile(tarfile.TarInfo("a.csv"))
    return data.getvalue()


OTHERS = {
    "t.zip": archive("zip"),
    "t.tar.gz": archive("tar"),
    "t.pdf": b"%PDF-1.7\n",
    "t.html": b"<!DOCTYPE html><table>",
    "t.png": b"\x89PNG\r\n\x1a\n\0\0\0\r",
    "t.feather": b"ARROW1\0\0",
    "t.sqlite": b"SQLite format 3\0",
    "t.rds": gzip.compress(b"X\n\0\0\0\3"),
    "t.sas7bdat": bytes(12) + b"\xc2\xea\x81\x60",
    "t.csv.bz2": bz2.compress(b"a,b\n1,2\n"),
    "model.sav": pickle.dumps({"a": 1}),
    "t.pkl": pickle.dumps({"a": 1}, 0),
    "object.json": b'{"a": [1, 2], "b": [3, 4]}',
    "lists.json": b"[[1, 2], [3, 4]]",
    "deep.json": b"[" * 100_000,
}


@pytest.mark.parametrize("name", OTHERS)
def test_other_formats_get_one_message(save, name):
    note = refusal_of(save(OTHERS[name], name))
    assert (note.code, "Parquet, SPSS" in str(note)) == ("unknown_format", True)


@pytest.mark.parametrize("name", ["table.parquet", "table.sav", "table.csv.gz"])
def test_a_file_that_was_cut_short(cases, save, capfd, name):
    data = (cases / "tables" / name).read_bytes()
    for end in (20, len(data) - 20):
        assert refusal_of(save(data[:end], name)).code == "file_damaged"
    assert capfd.readouterr() == ("", "")


def test_a_library_that_crashes_does_not_end_the_app(cases, monkeypatch):
    start, crash = subprocess.Popen, [sys.executable, "-c", "import os; os._exit(139)"]
    monkeypatch.setattr(subprocess, "Popen", lambda _, **options: start(crash, **options))
    assert refusal_of(cases / "tables" / "table.sav").code == "file_damaged"


@pytest.mark.parametrize(
    ("text", "name", "line"),
    [
        ("@relation r\n@attribute a real\n@attribute b real\n@data\n1,2\n3\n", "t.arff", 6),
        ("@relation r\n@attribute a real\n@data\n{1 5}\n", "t.arff", 4),
        ("@relation r\n@attribute a relational\n@data\n", "t.arff", 2),
        ("a\tb\nc\tc\n\t\n1\t2\t3\n", "t.tab", 4),
        ('{"a": 1}\n{"a": \n', "t.jsonl", 3),
    ],
)
def test_a_faulty_line_is_named(save, text, name, line):
    note = refusal_of(save(text, name))
    assert (note.code, note.values["line"]) == ("bad_line", line)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("[]", "t.json"),
        ("@relation r\n@attribute a real\n@data\n", "t.arff"),
        ("a\nc\n\n", "t.tab"),
    ],
)
def test_a_file_with_no_rows(save, text, name):
    assert refusal_of(save(text, name)).code == "file_empty"


def test_a_null_among_json_records_is_no_row(save):
    document = {"meta": [{"page": 1}], "data": [{"a": 1}, None, {"a": 4}]}
    assert read(save(json.dumps(document), "t.json"))[0] == {"a": ["1", "4"]}


def test_the_description_of_json_arrays_is_not_taken_for_the_table(save):
    document = {"columns": [{"name": "a", "width": 8}], "data": [[1], [4], [9]]}
    assert refusal_of(save(json.dumps(document), "t.json")).code == "unknown_format"


def test_the_reader_process_finds_libraries_that_a_script_added(cases, monkeypatch):
    start = subprocess.Popen
    monkeypatch.setattr(  # -S leaves out the installed packages
        subprocess, "Popen", lambda line, **options: start([line[0], "-S", *line[1:]], **options)
    )
    assert len(finish(read_table(cases / "tables" / "table.sav"))) == 30


def test_the_reader_process_may_print_as_it_starts(cases, monkeypatch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("print('Welcome', end='', flush=True)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert len(finish(read_table(cases / "tables" / "table.sav"))) == 30
