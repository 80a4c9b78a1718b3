"""Themed lists, as people write them, and the lists that only look themed."""

import json

import pytest
from support.samples.lists import save_xlsx

import xwcp

THEMES = {
    "Land": ["river", "island", "desert", "valley"],
    "Tools": ["hammer", "ladder", "spanner", "pliers"],
}
CLUED = {title: [(w, f"Clue number {len(w)}") for w in words] for title, words in THEMES.items()}
OBJECTS = {title: [{"word": w, "clue": c} for w, c in pairs] for title, pairs in CLUED.items()}


def groups_of(source, name="list.txt", **options):
    source = xwcp.Content(source, name) if isinstance(source, str | bytes) else source
    found = xwcp.read_list(source, **options)
    return {group.title: [word.text for word in group.words] for group in found.groups}


def text(heading, entry, gap="\n\n"):
    return gap.join(
        "\n".join([heading.format(title), *(entry.format(w, c, title) for w, c in pairs)])
        for title, pairs in CLUED.items()
    )


def table(headings, entry):
    rows = (entry.format(w, c, title) for title, pairs in CLUED.items() for w, c in pairs)
    return "\n".join([headings, *rows])


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\r\n\r\n"])
@pytest.mark.parametrize("entry", ["{}", "- {}", "{} = {}", "{}: {}", "{}\t{}", "{},{}"])
@pytest.mark.parametrize(
    "heading", ["# {}", "## {} ##", "[{}]", "{}:", "**{}**", "== {} ==", "Theme: {}", "\n{}\n-----"]
)
def test_marked_headings_give_groups(heading, entry, gap):
    assert groups_of(text(heading, entry, gap)) == THEMES


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("a.txt", text("{}", "{} = {}")),
        ("a.txt", text("{}", "- {}")),
        ("a.txt", "My term's words\n\n" + text("# {}", "{} = {}")),
        ("a.txt", "# Autumn\n\n" + text("# {}\n# a comment", "{}")),
        ("a.md", "# Autumn\n" + text("## {}\n\n| Word | Clue |\n|--|--|", "| {} | {} |")),
        ("a.txt", "\n".join(f"{title}:\n{', '.join(words)}" for title, words in THEMES.items())),
        ("a.csv", "Word,Clue\n" + text("{},", "{},{}")),
        ("a.csv", "Word,Clue\n" + text("# {}", "{},{}", "\n")),
        ("a.csv", table("Theme,Word", "{2},{0}")),
        ("a.csv", table("Theme,Word", "{2},{0}").replace("Land,desert", "LAND.,desert")),
        ("a.csv", table("Word,Topic", "{0},{2}")),
        ("a.csv", table("", "{2},{0}")),
        ("a.csv", table("Habitat,Thing", "{2},{0}")),
        ("a.csv", table("Thema;Wort;Hinweis", "{2};{0};{1}")),
        ("a.csv", table("Autumn term\nClue,Unit name,Answer", "{1},{2},{0}")),
        ("a.csv", table("Category,English,Meaning in full", "{2},{0},{1} {0}x")),
        ("a.csv", "Unit,Word,Clue\n" + text("{},,", ",{},{}", "\n")),
        ("a.json", json.dumps(THEMES)),
        ("a.json", json.dumps(CLUED)),
        ("a.json", json.dumps({"title": "Autumn", "groups": OBJECTS})),
        ("a.json", json.dumps({title: dict(pairs) for title, pairs in CLUED.items()})),
        ("a.json", json.dumps({title: {"words": words} for title, words in THEMES.items()})),
        ("a.json", json.dumps([{"name": t, "entries": one} for t, one in OBJECTS.items()])),
        ("a.json", json.dumps({"puzzles": [{"title": t, "words": w} for t, w in THEMES.items()]})),
        ("a.json", json.dumps([o | {"theme": t} for t, one in OBJECTS.items() for o in one])),
    ],
)
def test_other_forms_give_groups(name, typed):
    assert groups_of(typed, name) == THEMES


@pytest.mark.parametrize("source", [THEMES, CLUED, {t: dict(p) for t, p in CLUED.items()}])
def test_a_dict_of_lists_gives_groups(source):
    assert groups_of(source) == THEMES


@pytest.mark.parametrize(
    ("name", "typed", "count"),
    [
        ("a.txt", "# Title\n" + text("", "{} = {}"), 8),
        ("a.txt", "comet = A tail\n" + text("# {}", "{} = {}"), 9),
        ("a.txt", "comet\n" + text("# {}", "{}", "\n"), 9),
        ("a.txt", text("# {} = taken out", "{} = {}"), 8),
        ("a.txt", text("{}", "{} = {}", "\n"), 8),
        ("a.txt", text("{}", "{}"), 10),
        ("a.txt", table("unit = A measure", "{} = {}"), 9),
        ("a.csv", table("group,A band", "{},{}"), 9),
        (
            "a.csv",
            "Word,Clue,Category\ncat,Purrs,pet\ndog,Barks,pet\ncow,Moos,farm\nhen,Lays,farm",
            4,
        ),
        ("a.json", json.dumps({"across": OBJECTS["Land"], "down": OBJECTS["Tools"]}), 8),
        ("a.json", json.dumps([{"word": w, "clues": ["One", "Two", "Six"]} for w in THEMES]), 2),
        ("a.json", json.dumps({"puzzles": [{"title": "Land", "words": THEMES["Land"]}]}), 4),
    ],
)
def test_a_list_that_only_looks_themed_is_one_list(name, typed, count):
    found = xwcp.read_list(xwcp.Content(typed, name))
    assert (found.groups, len(found.words)) == ((), count)


def test_a_number_takes_its_noun():
    rows = [f"{n},{word}" for word in THEMES["Land"] for n in (1, 2)]
    assert groups_of("\n".join(["week,word", *rows]), "a.csv") == {
        "Week 1": THEMES["Land"],
        "Week 2": THEMES["Land"],
    }
    assert list(groups_of(text("Unit 1: {}", "{} = {}"))) == ["Unit 1: Land", "Unit 1: Tools"]


def test_each_column_under_a_numbered_heading_is_a_group():
    rows = [f"{n},{a},{b}" for n, (a, b) in enumerate(zip(*THEMES.values(), strict=True), 1)]
    found = groups_of("\n".join([",Week 1,Week 2", *rows, "5,,saw"]), "a.csv")
    assert found == {"Week 1": THEMES["Land"], "Week 2": [*THEMES["Tools"], "saw"]}


def test_a_word_may_be_in_two_groups_with_two_clues_but_not_twice_in_one():
    found = xwcp.read_list(text("# {0}\nsaw = In {0}", "{} = {}") + "\nsaw = Again")
    assert [group.words[0].clue for group in found.groups] == ["In Land", "In Tools"]
    assert len(found.words) == 9
    assert [(one.line, one.reason) for one in found.skipped] == [(14, "it repeats SAW from line 9")]


def test_an_unmarked_heading_is_named_since_it_might_be_a_word():
    found = xwcp.read_list("LAND\nriver\nisland\ndesert\n\nTOOLS\nhammer\nladder\npliers")
    assert [group.title for group in found.groups] == [one.text for one in found.skipped]
    assert len(found.groups) == 2


def test_any_column_can_give_the_groups_or_none():
    typed = table("Word,Clue,Shelf", "{},{},{}")
    assert groups_of(typed, "a.csv") == {}
    assert groups_of(typed, "a.csv", columns="Word,Clue,Shelf") == THEMES
    assert groups_of(typed, "a.csv", columns="Word,,3") == THEMES
    whole = xwcp.read_list(table("Theme,Word", "{2},{0}"), groups=False)
    assert (whole.groups, len(whole.words)) == ((), 8)


@pytest.mark.parametrize("headings", [[], [("Word", "Clue")]])
def test_each_sheet_with_a_list_is_a_group(headings, tmp_path):
    sheets = {"Notes": [("Hand these out on Monday, one for each table.",)]}
    sheets |= {title: [*headings, *pairs] for title, pairs in CLUED.items()}
    sheets["Tools"].append(("C++", "A language"))
    save_xlsx(data := tmp_path / "term.xlsx", sheets)
    found = xwcp.read_list(data)
    assert groups_of(data, "a.xlsx") == THEMES
    assert "on the sheet 'Tools'" in found.skipped[0].reason
    assert "for 'Notes'" in found.warnings[0]
    assert groups_of(data, "a.xlsx", sheet="Tools") == {}


@pytest.mark.parametrize("titles", ["Pets Food Home Sport Toys", "week1 week2 week3 week4 week5"])
def test_many_short_groups_of_foreign_words_are_not_translations_of_their_titles(titles):
    document = {title: ["perro", "gato", "vaca"] for title in titles.split()}
    assert [group.title for group in xwcp.read_list(document).groups] == titles.split()
