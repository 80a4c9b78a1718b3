"""Random lists read back from every form, and random damage gives a list or our own error."""

import csv
import io
import json
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.samples.lists import save_ods, save_xlsx

from xwcp import read_list
from xwcp.core.errors import InputError

ALPHABETS = ["bcdfgéñ", "бвгджй", "βγδζθ", "בגדז", "학교실생"]
PARTS = st.sampled_from(ALPHABETS).flatmap(lambda a: st.text(a, min_size=2, max_size=8))
WORDS = st.builds(str.join, st.sampled_from(" -’"), st.lists(PARTS, min_size=1, max_size=2))
BITS = ["a", "tail", "Été", "=", "b:", "c,", "d;", "-", '"hi"', "1.", "<b>", "|", "it’s", "猫"]
CLUES = st.lists(st.sampled_from(BITS), max_size=5).map(lambda bits: " ".join(["The", *bits, "x"]))
LISTS = st.lists(
    st.tuples(WORDS, CLUES),
    min_size=2,
    max_size=8,
    unique_by=lambda pair: "".join(filter(str.isalpha, pair[0])),
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("lists")


def read_back(source):
    read = read_list(source)
    assert read.skipped == ()
    return [(word.text, word.clue) for word in read.words]


@given(
    LISTS,
    st.sampled_from([" = ", "=", "\t", ": ", " - ", " – "]),
    st.sampled_from(["", "{}. ", "- ", "• "]),
    st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
@settings(max_examples=200)
def test_lines_read_back(folder, pairs, sign, marker, end, encoding):
    lines = [marker.format(n) + sign.join(pair) for n, pair in enumerate(pairs, 1)]
    (folder / "list.txt").write_bytes(end.join(lines).encode(encoding))
    assert read_back(folder / "list.txt") == pairs


@given(
    LISTS,
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.sampled_from([None, 1, -1]),
    st.sampled_from([" ", "\n"]),
    st.sampled_from(["list.csv", "list.txt"]),
)
@settings(max_examples=200)
def test_csv_reads_back(folder, pairs, delimiter, quoting, heading_order, gap, name):
    pairs = [(word, clue.replace(" ", gap, 1)) for word, clue in pairs]
    rows = [row[::heading_order] for row in [("Word", "Clue"), *pairs]] if heading_order else pairs
    with (folder / name).open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream, delimiter=delimiter, quoting=quoting).writerows(rows)
    assert read_back(folder / name) == pairs


@given(LISTS)
@settings(max_examples=40)
def test_markdown_and_json_read_back(pairs):
    rows = [("Word", "Clue"), ("--", "--"), *((w, c.replace("|", "\\|")) for w, c in pairs)]
    assert read_back("".join(f"| {word} | {clue} |\n" for word, clue in rows)) == pairs
    for document in (pairs, dict(pairs), [{"word": w, "clue": c} for w, c in pairs]):
        assert read_back(json.dumps(document, indent=2)) == pairs


@given(LISTS, st.sampled_from([save_xlsx, save_ods]))
@settings(max_examples=25)
def test_spreadsheets_read_back(folder, pairs, save):
    save(folder / "book", {"List": pairs})
    assert read_back(folder / "book") == pairs


def read_or_refuse(source, **options):
    with suppress(InputError):
        words = read_list(source, **options).words
        assert len({word.answer for word in words}) == len(words) > 0
        assert all(len(word) > 1 and word.clue.encode() is not None for word in words)


TOKENS = [
    *'=,;:|"\t\n\n\r -#*{}[]1é\\\u0301\u200d\ud800',
    "word",
    "clue",
    "cat",
    "---",
    "sep=",
    "1. ",
]
OPTIONS = st.fixed_dictionaries(
    {},
    optional={
        "separator": st.sampled_from([",", "|", "-", "none", '"', "\n", "("]),
        "columns": st.sampled_from(["1", "2,1", "word,clue", "B"]),
        "language": st.sampled_from(["nl", "el", "he"]),
        "digits": st.booleans(),
        "fold_accents": st.booleans(),
    },
)
DOCUMENTS = st.recursive(
    st.none() | st.booleans() | st.floats() | st.sampled_from(TOKENS),
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.dictionaries(st.sampled_from(["word", "clue", "words", "cat", "title", ""]), inner)
    ),
    max_leaves=10,
)


@given(st.lists(st.sampled_from(TOKENS), max_size=30), OPTIONS)
@settings(max_examples=400)
def test_any_text_is_a_list_or_our_error(tokens, options):
    read_or_refuse("".join(tokens) + "\n", **options)


@given(DOCUMENTS, OPTIONS)
@settings(max_examples=300)
def test_any_json_is_a_list_or_our_error(folder, document, options):
    (folder / "any.json").write_text(json.dumps(document), "utf-8")
    read_or_refuse(folder / "any.json", **options)


@given(st.sampled_from([b"", b"\xff\xfe", b"cat = ", b"PK\x03\x04"]), st.binary(max_size=60))
@settings(max_examples=200)
def test_any_bytes_are_a_list_or_our_error(folder, start, data):
    (folder / "any").write_bytes(start + data)
    read_or_refuse(folder / "any")


@pytest.mark.parametrize("save", [save_xlsx, save_ods])
@given(st.booleans(), st.integers(0, 10**6), st.binary(max_size=4))
@settings(max_examples=60)
def test_a_damaged_workbook_is_a_list_or_our_error(folder, save, inside, place, patch):
    def damaged(data):
        at = place % (len(data) + 1)
        return data[:at] + patch + data[at + 4 :]

    save(folder / "book", {"List": [["cat", "It purrs"], ["sum", "=SUM(A1:A9)"]]})
    data = (folder / "book").read_bytes()
    if inside:
        with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(folder / "book", "w") as new:
            for name in old.namelist():
                holds_cells = name.endswith(("sheet1.xml", "content.xml"))
                new.writestr(name, damaged(old.read(name)) if holds_cells else old.read(name))
    else:
        (folder / "book").write_bytes(damaged(data))
    read_or_refuse(folder / "book")
