"""Whatever a title, note or clue says, each writer makes the same puzzle of it."""

import csv
import io
import json
import random
import re
import zipfile
from dataclasses import replace
from html.parser import HTMLParser

import puz
import pypdfium2
import pytest
from defusedxml.ElementTree import fromstring
from support.samples.drawn import SKY, drawn
from xdformat.xdfile import xdfile

import xwcp

SCRAPS = [
    *["\n", "\n", "\n\n\n", "\r\n", "\r", "\f", "\v", "\x1c", "\x85", "\u2028", "\0", "\t", " "],
    *["\n## Grid\n", "## Clues", "\n  ## Start\nAB", "<!--", "-->", "Rebus: A=B", "N/A"],
    *["A1. Other ~ WORD", "A1 ^Hint: x ~ y", " ~ ", " \\ ", "\\", "{*a*}", "{^2^}", "{!p.png!}"],
    *[
        "ACROSS&DOWN\0",
        "GEXT",
        "(5)",
        "(5)\n",
        " (2,3)",
        '"format": "xwcp-maze/1"',
        "exolve-begin",
        "?",
    ],
    *["</script>", "</style>", "</title>", "</text>", "</w:t>", "<b>", "<br>", "]]>", "&amp;"],
    *['"', "'", ",", ";", "=1+1", "@SUM(A1)", ") Tj (", "\x1b[2J", "{0}", "%s", "${a}", "é", "Ã©"],
]
PLAIN = drawn(SKY, blocks=True)
PUZZLE_FILES = ["json", "ipuz", "puz", "xd", "xword"]


def worded(text):
    """The puzzle with a text from ``text()`` in each place that takes one."""
    entries = tuple(replace(entry, clue=text()) for entry in PLAIN.entries)
    heading = {name: text() for name in ("title", "author", "copyright", "note")}
    return replace(PLAIN, entries=entries, **heading)


def awkward_puzzles(count):
    draw = random.Random(count)

    def text():
        parts = [*draw.choices(SCRAPS, k=draw.randint(1, 4)), "word"]
        return "".join(draw.sample(parts, len(parts)))

    return [worded(text) for _ in range(count)]


def texts_of(puzzle):
    texts = [puzzle.title, puzzle.author, puzzle.copyright, puzzle.note]
    texts += [f"{entry.clue} {entry.enumeration}" for entry in puzzle.entries]
    return [text.replace("\0", " ").split() for text in texts]


@pytest.mark.parametrize("count", [40, pytest.param(500, marks=pytest.mark.long)])
@pytest.mark.parametrize("format", PUZZLE_FILES)
def test_a_puzzle_file_gives_back_its_grid_and_every_word_of_its_text(format, count):
    alone = [worded(lambda scrap=scrap: scrap) for scrap in SCRAPS if scrap.strip("\0").strip()]
    for puzzle in alone + awkward_puzzles(count):
        copy = xwcp.loads(bytes(puzzle.render(format)))
        assert (copy.grid, copy.given, copy.circles) == (PLAIN.grid, frozenset(), frozenset())
        assert texts_of(copy) == texts_of(puzzle)


class Tags(HTMLParser):
    def __init__(self, data):
        super().__init__()
        self.found = []
        self.feed(data.decode())

    def handle_starttag(self, tag, attributes):
        self.found += [] if tag == "br" else [(tag, sorted(name for name, _ in attributes))]


def xml_tags(data):
    """Text may add lines and runs, so only the kinds of element are compared."""
    return {element.tag.rpartition("}")[2] for element in fromstring(data).iter()} - {"br", "tab"}


def zip_structure(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        readers = {"xml": xml_tags, "html": lambda page: Tags(page).found}
        return {
            name: readers.get(name.rpartition(".")[2], bool)(archive.read(name))
            for name in archive.namelist()
        }


def xd_structure(data):
    theirs = xdfile(data.decode())
    return theirs.grid, list(theirs.headers), [(name, answer) for name, _, answer in theirs.clues]


def puz_structure(data):
    theirs = puz.load(data)
    lines = [len(text.splitlines()) for text in (theirs.title, theirs.author, *theirs.clues)]
    return theirs.solution, lines, theirs.extensions


def ipuz_structure(data):
    document = json.loads(data)
    return document["puzzle"], Tags(json.dumps(document).encode()).found


def csv_structure(data):
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))
    return [[cell.startswith(("=", "+", "-", "@")) for cell in row] for row in rows]


def text_structure(data):
    text = data.decode()
    return re.findall("[\0-\t\v-\x1f\x85\u2028]", text), re.findall(r"(?m)^[+|].*", text)


STRUCTURES = {
    "csv": csv_structure,
    "docx": zip_structure,
    "html": lambda data: Tags(data).found,
    "ipuz": ipuz_structure,
    "pattern": bytes,
    "pdf": lambda data: len(pypdfium2.PdfDocument(data)),
    "puz": puz_structure,
    "scorm": zip_structure,
    "svg": xml_tags,
    "txt": text_structure,
    "xd": xd_structure,
}
SLOW = ("docx", "pdf", "scorm", "svg")


def test_every_writer_is_tried():
    """A PNG is a picture of the PDF's page."""
    assert set(PLAIN.formats()) - {"png"} <= {*STRUCTURES, *PUZZLE_FILES}


@pytest.mark.parametrize(
    "format",
    [
        pytest.param(name, marks=[pytest.mark.wide] if name in SLOW else [])
        for name in STRUCTURES
        if name in PLAIN.formats()
    ],
)
def test_another_reader_finds_the_structure_that_plain_words_give(format):
    structure = STRUCTURES[format]
    expected = structure(bytes(worded(lambda: "word").render(format)))
    for puzzle in awkward_puzzles(8 if format in SLOW else 30):
        assert structure(bytes(puzzle.render(format))) == expected


@pytest.mark.wide
@pytest.mark.parametrize("format", ["docx", "svg"])
def test_a_word_search_keeps_its_structure_too(format):
    search = xwcp.wordsearch({"comet": "word", "orbit": "word"}, clues=True)

    def structure(like):
        pairs = zip(search.entries, like.entries, strict=False)
        entries = tuple(replace(entry, clue=other.clue) for entry, other in pairs)
        puzzle = replace(search, entries=entries, title=like.title, note=like.note)
        return STRUCTURES[format](bytes(puzzle.render(format)))

    expected = structure(worded(lambda: "word"))
    assert all(structure(puzzle) == expected for puzzle in awkward_puzzles(4))
