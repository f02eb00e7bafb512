"""What each column is taken for, and how a person corrects that."""

import numpy as np
import pytest

from core.base.jobs import finish
from core.base.messages import Problem
from core.data.column import Fill, Role, Use
from core.data.roles import changes
from core.io.readers.reading import read_table
from core.model import edits
from core.model.settings import Settings
from tests.nuisances import SCALES, YES_AND_NO


@pytest.fixture
def read(save):
    """Reads the given columns, repeated to 60 rows, beside three measurements."""

    def run(rows=60, **columns):
        noise = np.random.default_rng(0).normal(50, 5, (rows, 3)).round(2)
        lines = [[*columns, "m1", "m2", "m3"]]
        lines += [[*(c[i % len(c)] for c in columns.values()), *noise[i]] for i in range(rows)]
        return finish(read_table(save("".join("\t".join(map(str, x)) + "\n" for x in lines))))

    return run


def numbers(table, name, count):
    column = next(column for column in table.columns if column.name == name)
    return np.nan_to_num(table.numbers[:count, column.feature_index], nan=-7).tolist()


def split(text):
    return tuple(text.split("|"))


@pytest.mark.parametrize(
    "answers",
    [
        *SCALES,
        *map(
            split,
            [
                "Strongly Disagree|Disagree|Somewhat disagree|Neutral|Somewhat agree"
                "|Agree|Strongly Agree",
                "strongly disagree|disagree|agree|strongly agree",
                "Very unlikely|Unlikely|Neither likely nor unlikely|Likely|Very likely",
                "Not at all likely|Not very likely|Somewhat likely|Very likely|Extremely likely",
                "Very unsatisfied|Unsatisfied|Neutral|Satisfied|Very satisfied",
                "Not important|Slightly important|Moderately important|Important|Very important",
                "Unimportant|Of little importance|Moderately important|Important|Very important",
                "Not at all|Slightly|Moderately|Very|Extremely",
                "Not at all|A little|Somewhat|Quite a bit|A lot",
                "Very uncomfortable|Uncomfortable|Comfortable|Very comfortable",
                "Poor|Fair|Good|Very good|Excellent",
                "Very poor|Poor|Average|Good|Very good",
                "Very difficult|Difficult|Neutral|Easy|Very easy",
                "Much worse|Worse|About the same|Better|Much better",
                "Definitely not|Probably not|Not sure|Probably|Definitely",
                "Very low|Low|Medium|High|Very high",
                "No|Maybe|Yes",
                "Not important|Somewhat important|Neutral|Important|Very important",
                "Very inaccurate|Inaccurate|Neither|Accurate|Very accurate",
                "Poor|Below average|Average|Above average|Excellent",
                "None at all|A little|A moderate amount|A lot|A great deal",
                "Definitely not|Probably not|Might or might not|Probably yes|Definitely yes",
                "Never|Once a month|Once a week|Often|Always",
                "Never|Monthly or less|2-4 times a month|2-3 times a week|4 or more times a week",
                "Annually|Every 3 Months|Monthly|Bi-Weekly|Weekly",
                "每月一次|每月兩三次|每週一次|每週三次|每天",
                "年に1回|半年に1回|3か月に1回|月に1回|週に3〜4日|毎日",
                "① 전혀 그렇지 않다|② 그렇지 않다|③ 보통이다|④ 그렇다",
                "Never|Almost never|Sometimes|Fairly often|Very often",
                "Never|Very rarely|Rarely|Occasionally|Frequently|Very frequently"
                "|Almost always|Always",
                "Never|Yearly|Monthly|Weekly|Daily",
                "Never|Once a year|Every three months|Once a month|Once a week"
                "|More than once a week",
                "Never|Less than once a month|2-3 times a month|A few times a week|Every day",
                "非常に不満|やや不満|どちらでもない|やや満足|非常に満足",
                "不満|やや不満|普通|やや満足|満足",
                "全くそう思わない|あまりそう思わない|どちらとも言えない|ややそう思う|非常にそう思う",
                "あてはまらない|あまりあてはまらない|ややあてはまる|あてはまる",
                "全く重要でない|あまり重要でない|どちらともいえない|重要である|非常に重要である",
                "全くない|ほとんどない|時々ある|よくある|いつも",
                "反対|どちらかといえば反対|どちらかといえば賛成|賛成",
                "非常不滿意|不滿意|普通|滿意|非常滿意",
                "很不重要|不太重要|一般|重要|很重要",
                "從不|很少|有時|經常|總是",
                "전혀 그렇지 않다|그렇지 않다|보통이다|그렇다|매우 그렇다",
                "전혀 동의하지 않는다|동의하지 않는다|보통이다|동의한다|매우 동의한다",
                "전혀 중요하지 않다|중요하지 않다|보통|중요하다|매우 중요하다",
                "전혀 없음|거의 없음|가끔|자주|항상",
            ],
        ),
    ],
    ids=lambda answers: answers[0] + "-" + answers[-1],
)
def test_a_scale_in_words_is_numbered_from_1(read, answers):
    table = read(q=answers[::-1])
    assert (table.columns[0].role, table.columns[0].use) == (Role.SCALE, Use.CLUSTER)
    assert numbers(table, "q", len(answers)) == list(range(len(answers), 0, -1))


@pytest.mark.parametrize(
    "values",
    [
        "North|South|East|West",
        "Male|Female",
        "M|F",
        "Employed|Unemployed|Student",
        "High school|College|Middle school",
        "Good|Blue|Often",
        "Monthly|One year|Two year",
        "東京|大阪|中部",
    ],
)
def test_other_words_are_a_category_that_describes(read, values):
    column = read(q=split(values)).columns[0]
    assert (column.role, column.use) == (Role.CATEGORY, Use.DESCRIBE)


def test_an_answer_that_nobody_gave_keeps_its_step(read):
    whole = SCALES[2]
    table = read(a=whole, b=whole, c=whole[2:], d=SCALES[0][1:], e=["Agree", "Strongly agree"])
    assert [numbers(table, name, 2) for name in "cde"] == [[3, 4], [2, 3], [4, 5]]


def test_spellings_share_a_step_and_no_answer_is_missing(read):
    table = read(
        q=["Agree", " agree", "DISAGREE", "Neutral", "Don't know", "", "Prefer not to say"]
    )
    assert numbers(table, "q", 7) == [3, 3, 1, 2, -7, -7, -7]
    assert "16 answers such as “Don't know”" in str(table.notes[0])


@pytest.mark.parametrize("words", [*YES_AND_NO, (0, 1), ("no", "YES")])
def test_yes_and_no_are_1_and_0(read, words):
    table = read(q=[words[1], words[0], words[0]])
    assert (table.columns[0].role, numbers(table, "q", 3)) == (Role.FLAG, [1, 0, 0])


@pytest.mark.parametrize("tick", ["x", "Yes", 1])
def test_a_blank_among_ticks_is_no(read, tick):
    column = read(q=[tick, "", ""]).columns[0]
    assert (column.role, column.use, column.fill) == (Role.FLAG, Use.CLUSTER, Fill.ZERO)


SCALE, AGES = [1, 2, 3, 4, 5] * 2, list(range(20, 71, 2))


@pytest.mark.parametrize(
    ("values", "codes"),
    [
        ([*SCALE, 99], [99]),
        ([*SCALE, 97, 98, 99, -1], [-1, 97, 98, 99]),
        ([*SCALE, 8, 9], [8, 9]),
        ([*SCALE, 77, 88], [77, 88]),
        ([*SCALE, -9, -8], [-9, -8]),
        ([*range(11), 99], [99]),
        ([0, 1, 1, 0, 9], [9]),
        ([*AGES, 999], [999]),
        ([*AGES, -1, -1], [-1]),
        ([1.5, -3.25, 12, 7, 20.5, -200], [-200]),
        ([1.5, 2.25, 4, 7, -999.9], [-999.9]),
        # True values
        (list(range(-5, 6)), []),
        ([-2, -1, 1, 2], []),
        ([-1, 0, 1, 2], []),
        ([3, 4, 4, 6, 6, 8, 8], []),
        ([0] * 20 + [1] * 18 + [2] * 12 + [3] * 6 + [4, 5, 9, 9], []),
        ([199, 249, 299, 399, 999], []),
        ([*range(60, 98, 2), 99], []),
        ([*AGES, 500], []),
        ([0, 5, 10, 55], []),
    ],
)
def test_codes_for_no_answer(read, values, codes):
    table = read(q=values)
    assert list(table.columns[0].missing_codes) == codes
    assert numbers(table, "q", len(values)) == [-7 if v in codes else v for v in values]
    assert any(note.code == "codes_missing" for note in table.notes) == bool(codes)


@pytest.mark.parametrize("seed", range(8))
def test_measurements_and_counts_are_left_alone(read, seed):
    r, n = np.random.default_rng(seed), 40 * (1 + seed) ** 2
    drawn = [r.poisson(mean, n) for mean in (1, 2, 4, 80)]
    drawn += [r.normal(mean, 12, n).round() for mean in (0, 20, 70)]
    drawn += [r.lognormal(3, 1, n).round(), r.geometric(0.4, n), r.integers(0, 100, n)]
    table = read(n, **{f"v{i}": line.tolist() for i, line in enumerate(drawn)})
    assert {(c.role, c.use, c.missing_codes) for c in table.columns} == {
        (Role.NUMBER, Use.CLUSTER, ())
    }


def test_places_describe_beside_measurements(read):
    table = read(lat=[25.1, 24.3], long=[121.7, 120.2, 121])
    assert [column.use for column in table.columns[:2]] == [Use.DESCRIBE] * 2


def test_among_ratings_a_name_says_what_was_rated(read):
    names = "Brand", "Color", "Phone", "I enjoy this class", "I follow the dress code"
    table = read(**{name: np.roll(SCALE, i) for i, name in enumerate(names)})
    assert {(c.role, c.use) for c in table.columns[:5]} == {(Role.SCALE, Use.CLUSTER)}


def test_neither_a_total_nor_a_typo_hides_a_code(read, save):
    assert read(q=[*SCALE * 5, 99, 99, 44, 100, *SCALE]).columns[0].missing_codes == (99,)
    rows = np.c_[np.resize([*SCALE, 99], 60), np.arange(60) % 2, np.arange(60) ** 2 % 977]
    lines = [("a", *row) for row in rows.tolist()] + [("Total", *rows.sum(axis=0))]
    text = "who,q,yes,spend\n" + "".join(",".join(map(str, line)) + "\n" for line in lines)
    _, q, yes, _ = finish(read_table(save(text))).columns
    assert (q.missing_codes, yes.role) == ((99,), Role.FLAG)


def test_a_typed_code_is_missing_too(read):
    table = read(q=[*SCALE, 99]).with_number(0, 0, 99)
    assert (numbers(table, "q", 1), table.text(0, table.columns[0])) == ([-7], "99")
    assert [note.code for note in table.notes] == ["codes_missing"]


def test_blanks_are_not_0_in_sparse_ratings_or_measurements(read):
    ratings = {f"film{i}": np.roll(["4.5", "", "", "3", "", "4", "", ""], i) for i in range(6)}
    measured = {name: ["", "", f"{20 + i}.5", "", f"{30 + i}"] for i, name in enumerate("abcd")}
    for columns in ratings, measured:
        assert not any(column.fill for column in read(**columns).columns)


def test_codes_can_be_taken_back_and_given(read):
    table = read(q=[*SCALE, 99])
    back = changes.setting_codes([0], [])(table)
    assert (numbers(back, "q", 11)[-1], [note.code for note in back.notes]) == (99, [])
    assert numbers(changes.setting_codes([0], [5])(table), "q", 11)[-2:] == [-7, 99]


@pytest.mark.parametrize(
    ("name", "values", "role", "use"),
    [
        ("Channel", [1, 2], Role.CATEGORY, Use.DESCRIBE),
        ("sales_region", [1, 2, 3], Role.CATEGORY, Use.DESCRIBE),
        ("sex", [0, 1], Role.CATEGORY, Use.DESCRIBE),
        ("Year_Birth", [1893, 1957, 1984], Role.NUMBER, Use.DESCRIBE),
        ("built", [1999, 2004, 2020], Role.NUMBER, Use.DESCRIBE),
        ("month", range(1, 13), Role.NUMBER, Use.DESCRIBE),
        ("target", np.arange(60) / 7, Role.NUMBER, Use.DESCRIBE),
        ("signup date", [44966, 45139.5], Role.DATE, Use.DESCRIBE),
        ("salary", [44966, 45139, 46000], Role.NUMBER, Use.CLUSTER),
        ("years employed", [1, 4, 12], Role.NUMBER, Use.CLUSTER),
        ("class size", [18, 25, 31], Role.NUMBER, Use.CLUSTER),
        ("income per year", [1200, 1900, 5400], Role.NUMBER, Use.CLUSTER),
        ("City", range(14, 36, 3), Role.NUMBER, Use.CLUSTER),
        ("Day", [5, 40, 99], Role.NUMBER, Use.CLUSTER),
        ("How long", [1.5, 20], Role.NUMBER, Use.CLUSTER),
        ("Expected salary", [38_000, 50_000], Role.NUMBER, Use.CLUSTER),
        ("timestamp", [1_650_000_000, 1_700_000_123], Role.NUMBER, Use.DESCRIBE),
        ("Attrition", ["Yes", "No"], Role.FLAG, Use.DESCRIBE),
        ("who", np.arange(60) * 7 % 60, Role.ID, Use.IGNORE),
        ("children", [0, 1, 2], Role.NUMBER, Use.CLUSTER),
        ("distance", [1.5, 3.25], Role.NUMBER, Use.CLUSTER),
        ("weight", [71.5, "", "", "", 80], Role.NUMBER, Use.DESCRIBE),
    ],
)
def test_what_numbers_stand_for(read, name, values, role, use):
    column = read(**{name: values}).columns[0]
    assert (column.role, column.use) == (role, use)


@pytest.mark.parametrize("values", [[1, 2, 3], ["a", "b"], ["Yes", "No"]])
def test_a_class_column_becomes_the_known_classes(read, values):
    project = edits.opened(read(Class=values), Settings())
    assert (project.classes, project.column_uses[0]) == (0, Use.DESCRIBE)
    assert [project.table.features[i].name for i in project.feature_indices] == ["m1", "m2", "m3"]


def test_a_category_is_put_in_order_and_keeps_its_cells(read):
    table = read(size=["S", "XL", "M"], Region=[3, 1, 2])
    table = changes.setting_order([0], ["S", "M", "XL"])(table)
    table = changes.setting_order([1], ["3", "1", "2"])(table)
    assert [numbers(table, name, 3) for name in ("size", "Region")] == [[1, 3, 2], [1, 2, 3]]
    assert [table.texts(c, slice(3)) for c in table.columns[:2]] == [
        ["S", "XL", "M"],
        ["3", "1", "2"],
    ]
    assert numbers(changes.setting_order([0], ["XL", "M", "S"])(table), "size", 3) == [3, 1, 2]


def test_a_new_role_keeps_the_other_columns_and_the_placed_centers(read):
    project = edits.opened(read(size=["S", "M"], town=["a", "b", "c"]), Settings())
    project = edits.with_use(project, [1], Use.CLUSTER)
    project = edits.place_center(project, np.array([10.0, 20, 30, 1, 0, 0]))
    project = edits.with_table(project, changes.setting_role([0], Role.FLAG)(project.table))
    names = [project.table.features[i].name for i in project.feature_indices]
    position = dict(zip(names, np.nan_to_num(project.placed[0].position, nan=-7), strict=True))
    assert position == {
        "size": -7,
        "town = a": 1,
        "town = b": 0,
        "town = c": 0,
        "m1": 10,
        "m2": 20,
        "m3": 30,
    }
    project = edits.with_table(project, changes.setting_role([2], Role.ID)(project.table))
    assert project.column_uses[:3] == (Use.CLUSTER, Use.CLUSTER, Use.IGNORE)


@pytest.mark.parametrize("seed", range(12))
def test_any_changes_of_role_leave_the_cells_and_give_a_project_that_saves(read, tmp_path, seed):
    from core.io.project.project_file import read_project, write_project

    table = read(
        a=[*SCALE, 99],
        b=SCALES[0],
        c=["Yes", "No", ""],
        d=["2024-01-05", "2023-03-04"],
        e=["u", "7"],
        f=[0, 1],
    )
    written = [table.texts(column, slice(None)) for column in table.columns]
    project, random = edits.opened(table, Settings()), np.random.default_rng(seed)
    for _ in range(25):
        change = changes.setting_role([random.integers(7)], list(Role)[random.integers(7)])
        try:
            project = edits.with_table(project, change(project.table))
        except Problem:
            continue
        table = project.table
        assert [table.texts(column, slice(None)) for column in table.columns] == written
    finish(write_project(tmp_path / "a.centroid", project, None))
    again = finish(read_project(tmp_path / "a.centroid"))
    assert again.column_uses == project.column_uses
    np.testing.assert_array_equal(
        again.table.values(again.feature_indices), table.values(project.feature_indices)
    )


def test_roles_on_the_command_line(command, refusal, cases):
    path = cases / "tables" / "year_label.csv"

    def clustered(*options):
        return command("cluster", path, "-k", 3, *options)["columns"]

    assert clustered("--role", "year=number", "--role", "visits=id") == ["year", "spend"]
    assert clustered("--columns", "class,spend") == ["class", "spend"]
    assert clustered("--columns", "class", "--role", "class=category") == [
        f"class = {i}" for i in "123"
    ]
    assert "two" in refusal("inspect", path, "--role", "class=flag")
    assert "no column" in refusal("inspect", path, "--role", "other=flag")
    assert "NAME=ROLE" in refusal("inspect", path, "--role", "class=color")


def test_what_a_file_declares_comes_first(command, save, cases):
    survey = {c["name"]: c for c in command("inspect", cases / "formats" / "survey.sav")["columns"]}
    assert (survey["sex"]["role"], survey["sex"]["levels"]) == ("category", ["Male", "Female"])
    assert (survey["agree"]["role"], survey["agree"]["mean"]) == ("scale", 2)
    assert (survey["income"]["missing_codes"], survey["income"]["mean"]) == ([-1], 1050.25)
    attributes = "a {0,1}", "b {1,2,3}", "c {y,n}", "d numeric", "e {u,v}"
    header = "@relation r\n" + "".join(f"@attribute {a}\n" for a in attributes)
    path = save(header + "@data\n" + "0,1,y,1.5,u\n1,3,n,2,v\n1,2,n,7,u\n" * 2, "t.arff")
    found = [(c["role"], c["used"]) for c in command("inspect", path)["columns"]]
    assert found == [
        ("flag", True),
        ("category", False),
        ("flag", True),
        ("number", True),
        ("category", False),
    ]
