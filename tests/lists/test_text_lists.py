import json
import os
import subprocess
import sys
from importlib.resources import files

import pytest
from support.data import INPUTS
from support.samples.lists import answers, entries, skipped_lines, warned

from xwcp import read_list
from xwcp.core.errors import InputError

SKY = [("MILKYWAY", "Our galaxy"), ("COMET", "Icy, with a tail"), ("MARS", "The red planet")]
TYPED = [("Milky Way", "Our galaxy"), ("comet", "Icy, with a tail"), ("Mars", "The red planet")]


def typed(form, head=""):
    rows = [
        form.format(w=word, c=clue, n=n, a="abc"[n - 1], i="i" * n)
        for n, (word, clue) in enumerate(TYPED, 1)
    ]
    return head + "\n".join(rows) + "\n"


def test_every_sample_reads_as_expected():
    samples = json.loads((INPUTS / "expected.json").read_text("utf-8"))
    for name, expected in samples.items():
        flags = expected["flags"]
        read = read_list(
            INPUTS / name,
            language=flags[flags.index("--language") + 1] if "--language" in flags else None,
            fold_accents="--fold-accents" in flags,
            digits="--digits" in flags,
        )
        got = [
            {"answer": w.answer, "enumeration": w.enumeration, "clue": w.clue} for w in read.words
        ]
        assert got == expected["words"], name
        assert len(read.skipped) == expected.get("skipped", len(read.skipped)), name
        assert len(read.warnings) >= expected.get("warnings", 0), name


def test_the_example_is_fifteen_clean_entries():
    read = read_list(files("xwcp") / "data/example.txt")
    assert (len(read.words), read.skipped, read.warnings) == (15, (), ())
    assert read.words[2].enumeration == "5,3"


@pytest.mark.parametrize(
    "form",
    [
        *("{w} = {c}", "{w}={c}", "{w}\t{c}", "{w}: {c}", "{w} : {c}", "{w}：{c}", "{w} - {c}"),
        *("{w} – {c}", "{w}—{c}", "{w} -- {c}", "{w}- {c}", "{w} -> {c}", "{w} => {c}"),
        *("{w} → {c}", "{w} | {c}", "{w};{c}", "{w}; {c}", "{w} / {c}", "{w}     {c}"),
        *("{w}\t= {c}", "{w}\t=\t{c}", "{w}:\t{c}", "{w}\t-\t{c}", "{w}\t- {c}", "\t{w} = {c}"),
        *("{w},{c}", "{w}, {c}", '{w},"{c}"', '"{w}", "{c}"', '{w},"{c}",,', ',{w},"{c}"'),
        *('{n},{w},"{c}"', "{n}\t{w}\t{c}", "{n}.\t{w}\t{c}", "{n}.\t{w} = {c}", "{n}\t{w}: {c}"),
        *("{n}) {w}: {c}", "({n}) {w} = {c}", "{n}.{w} = {c}", "{n} {w} - {c}", "{n}. {w}, {c}"),
        *("{n} - {w} - {c}", "{a}. {w} = {c}", "{a}) {w} = {c}", "{i}. {w}: {c}", "#{n} {w}: {c}"),
        *("- {w}: {c}", "* **{w}** - {c}", "- **{w}:** {c}", "•\t{w} – {c}", "- [ ] {w} = {c}"),
        *("“{w}” = {c}", '"{w} = {c}"', "\u200e{w}\u00a0= {c}", "| {w} | {c} |", "{w} = {c}\n"),
    ],
)
def test_a_list_reads_the_same_however_it_is_typed(form):
    read = read_list(typed(form))
    assert (entries(read), read.skipped, read.warnings) == (SKY, (), ())


@pytest.mark.parametrize(
    ("head", "form"),
    [
        ("Word,Clue\n", '{w},"{c}"'),
        ("Word,Clue\n", "{w},{c}"),
        ("Clue,Word\n", "{c},{w}"),
        ("sep=;\nFrage;Lösung\n", "{c};{w}"),
        ("#;Level;Palabra;Pista;Notes\n", "{n};easy;{w};{c};ask in class {n}"),
        ("Вопрос\tОтвет\n", "{c}\t{w}"),
        ("Answer (English):;Hint:\n", "{w};{c}"),
        ("| Clue | Word |\n|:--|--:|\n", "| {c} | **{w}** |"),
        ("Thing | About it\n--- | ---\n", "{w} | {c}"),
    ],
)
def test_headings_name_the_columns(head, form):
    read = read_list(typed(form, head))
    assert (entries(read), read.skipped, read.warnings) == (SKY, (), ())


@pytest.mark.parametrize(
    ("head", "form", "skipped"),
    [
        ("Space words\n===\n", "{w} = {c}", [1]),
        ("# Space\n// moon = Left out\n", "{w} = {c}", [1, 2]),
        ("Name: ______\n\n", "{w}: {c}", [1]),
        ("Space quiz;\nTeacher;Ms Lee\n;\nWord;Clue\n", "{w};{c}", [1, 2]),
        ("Object;Description\n", "{w};{c}", [1]),
        ("English;Spanish\n", "{w};{c}", [1]),
        ("word_text;clue_text\n", "{w};{c}", [1]),
        ("No;Thing;About\n", "{n};{w};{c}", [1]),
        ("# Space\n\n|Word|Clue|\n|-|-|\n", "|{w}|{c}|", [1]),
    ],
)
def test_what_stands_above_the_entries_is_skipped_and_named(head, form, skipped):
    read = read_list(typed(form, head))
    assert (entries(read), skipped_lines(read)) == (SKY, skipped)


@pytest.mark.parametrize("sign", ["=", ";", "\t", ": "])
@pytest.mark.parametrize(
    "first",
    [("WORD", "A unit of language"), ("CLUE", "Hint"), ("ANSWER", "Solution"), ("CLUE", "Help")],
)
def test_a_first_entry_that_is_a_heading_word_is_kept(first, sign):
    assert entries(read_list(typed(f"{{w}}{sign}{{c}}", sign.join(first) + "\n"))) == [first, *SKY]


def test_headings_that_the_rows_contradict_are_an_entry():
    read = read_list("question,answer\ncomet,It has a tail\nMars,The red planet\n")
    assert answers(read) == ["QUESTION", "COMET", "MARS"]


def test_an_entry_further_down_is_never_headings():
    assert answers(read_list("cat,Pet\nquestion,Answer\ncow,Mooer\n")) == ["CAT", "QUESTION", "COW"]


def test_headings_straight_under_other_rows_are_questioned():
    text = typed("{w};{c}", "Class;Blue\nWord;Clue\n")
    assert warned(read_list(text), "columns='Word,Clue'")
    assert entries(read_list(text, columns="Word,Clue")) == SKY


def test_unknown_headings_are_kept_and_questioned():
    text = typed("{w};{c}", "Thing;About\n")
    assert warned(read_list(text), "columns='Thing,About'")
    assert entries(read_list(text, columns="Thing,About")) == SKY


@pytest.mark.parametrize("form", ["{c};{w}", "{c}\t{w}", "{n};space;{w};{c}", "{w};noun;{c}"])
def test_columns_without_headings_are_guessed_aloud(form):
    read = read_list(typed(form))
    assert entries(read) == SKY
    assert warned(read, "`columns")


def test_the_first_equals_sign_ends_the_word_even_before_a_short_clue():
    read = read_list("break the ice = Mingle\nhit the hay = Sleep\n")
    assert answers(read) == ["BREAKTHEICE", "HITTHEHAY"]
    assert warned(read, "columns='2,1'")


@pytest.mark.parametrize("columns", ["3,2", "C,B", "name,about", "3,About"])
def test_columns_are_named_by_number_letter_or_heading(columns):
    head = "x;About;Name\n" if "bout" in columns else ""
    assert entries(read_list(typed("x;{c};{w}", head), columns=columns)) == SKY


@pytest.mark.parametrize("columns", ["1,9", "0,1", "word,meaning", "1,2,3", "1,1", ""])
def test_columns_that_do_not_exist_are_refused(columns):
    with pytest.raises(InputError, match="`columns"):
        read_list(typed("{w};{c}"), columns=columns)


def test_cells_past_the_headings_are_reported():
    assert warned(read_list("word,clue\ncat,pet,furry\ncow,It moos\n"), "line 2")


def test_quotes_that_are_part_of_a_clue_stay():
    read = read_list('Hamlet\t"To be" speaker\ninch\t" stands for it\n')
    assert [word.clue for word in read.words] == ['"To be" speaker', '" stands for it']


def test_an_unclosed_quote_is_refused_with_its_line():
    with pytest.raises(InputError, match="line 2: a quote"):
        read_list('cat,A pet\ncow,"It moos\nhen,It lays\n')


def test_line_numbers_count_the_lines_inside_quotes():
    assert skipped_lines(read_list('cat,"A\n\npet"\nC3PO,A robot\n')) == [4]


def test_tabs_may_line_the_clues_up():
    assert entries(read_list("ox\t\t\tBeast\nantelope\tRunner\n")) == [
        ("OX", "Beast"),
        ("ANTELOPE", "Runner"),
    ]


def test_an_initial_is_not_a_list_marker():
    assert answers(read_list("E. coli = A germ\nT. rex = A hunter\n")) == ["ECOLI", "TREX"]


def test_a_line_with_another_separator_is_not_made_one_long_word():
    read = read_list("cat = Pet\ncow = Mooer\nhen - Layer\n", keep_unclued=True)
    assert (answers(read), skipped_lines(read)) == (["CAT", "COW"], [3])


@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog\nsea cow\n",
        "1. cat\n2. dog\n3. sea cow\n",
        "cat, dog, sea cow\n",
        "cat,\ndog,\nsea cow\n",
        "1,cat\n2,dog\n3,sea cow\n",
        "Pets\n- cat\n- dog\n- sea cow\n",
        "Spelling words\n\ncat\ndog\nsea cow\n",
        "Topic: animals\ncat\ndog\nsea cow\n",
        "Land:\ncat\ndog\nSea:\nsea cow\n",
        "word,clue\ncat,\ndog,\nsea cow,\n",
    ],
)
def test_a_list_may_have_no_clues(text):
    assert entries(read_list(text)) == [("CAT", ""), ("DOG", ""), ("SEACOW", "")]


@pytest.mark.parametrize("head", ["word\n", "Farm animals\n\n"])
def test_a_doubtful_first_bare_word_is_kept_and_questioned(head):
    read = read_list(head + "cat\ndog\ncow\n")
    assert len(read.words) == 4
    assert warned(read, "Line 1")


@pytest.mark.parametrize("gap", ["\t", "      "])
def test_a_numbered_list_may_be_set_in_two_columns(gap):
    read = read_list(f"1. cat{gap}3. hen\n2. dog{gap}4. sea cow\n")
    assert entries(read) == [("CAT", ""), ("HEN", ""), ("DOG", ""), ("SEACOW", "")]


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Space words - Year Four\n\ncomet - Icy\nMars - Red\n", "If it is a title"),
        ("cat-gato\ndog-perro\ncow-vaca\n", "`separator"),
        ("cat dog cow hen\n", "`separator"),
        ("ten,10\nmillion,1,000,000\nsix,6\n", "line 2"),
        ("front,back\nup,down\nhot,cold\n", "read as headings"),
        ("Country,Capital\nFrance,Paris\n", "read as an entry"),
        ("Term,Translation,Definition\ngato,cat,A pet\n", "`columns"),
    ],
)
def test_a_list_with_two_readings_says_which_was_taken(text, warning):
    assert warned(read_list(text), warning)


def test_bare_words_in_several_columns_are_not_quietly_words_and_clues():
    assert warned(read_list("cat, dog, cow\nhen, pig, ram\n"), "`columns")


def test_long_lines_without_a_separator_need_the_flag():
    text = "comet It has a tail\nMars The red planet\n"
    with pytest.raises(InputError, match="`separator"):
        read_list(text)
    assert answers(read_list(text, separator="space")) == ["COMET", "MARS"]
    assert answers(read_list(text, separator="none"))[1] == "MARSTHEREDPLANET"


@pytest.mark.parametrize(("separator", "sign"), [("::", "::"), ("-", " - "), ("tab", "\t")])
def test_the_separator_can_be_named(separator, sign):
    read = read_list(f"yo-yo{sign}Toy = fun\nkite{sign}Flier = fun\n", separator=separator)
    assert entries(read) == [("YOYO", "Toy = fun"), ("KITE", "Flier = fun")]


def test_standard_input_is_read_in_any_locale():
    code = "from xwcp import read_list; print(ascii(read_list('-').words[0].answer))"
    done = subprocess.run(
        [sys.executable, "-c", code],
        input="été = Summer".encode(),
        capture_output=True,
        env={**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0"},
        check=True,
    )
    assert done.stdout.strip() == rb"'\xc9T\xc9'"


def test_tabs_round_the_equals_sign_do_not_cut_a_clue_at_its_own_tab():
    read = read_list("comet\t=\tIt has\ta tail\nMars\t=\tThe red\tplanet\n")
    assert [word.clue for word in read.words] == ["It has\ta tail", "The red\tplanet"]
