"""The options that change how a sheet looks, and pictures as clues on paper."""

import io
from dataclasses import replace
from xml.etree import ElementTree

import pdfplumber
import pytest
from PIL import Image
from support.paper.pdf_reading import MM, read_sheets
from support.paper.sheets import comb, page_texts, pdf_of, sky
from support.samples.pictures import COLOURS, encoded, picture_of

import xwcp
from xwcp.core.text.pictures import Picture
from xwcp.puzzles.crossword import SolutionWord

RED = Picture(picture_of("cat"), 40, 30)


def first_page(data):
    return pdfplumber.open(io.BytesIO(data)).pages[0]


def with_message(**fields):
    return sky(solution_word=SolutionWord("MAY", ((0, 0), (1, 0), (0, 4))), **fields)


def pictured(puzzle, pictures, clue=""):
    pairs = zip(puzzle.entries, pictures, strict=False)
    return replace(puzzle, entries=tuple(replace(e, picture=p, clue=clue) for e, p in pairs))


def colours_in(png):
    image = Image.open(io.BytesIO(png)).convert("RGB")
    return {colour for _, colour in image.getcolors(1 << 24)}


@pytest.mark.parametrize("format", ["pdf", "txt"])
def test_a_gift_has_no_name_line_and_its_own_label(format):
    def text(**options):
        data = with_message().render(format, only="puzzle", **options)
        return page_texts(data)[0] if format == "pdf" else data.decode()

    usual, gift = text(), text(name_line=False, solution_label="For Gran")
    assert all(word in usual and word not in gift for word in ("Name", "Date", "Solution word"))
    assert "For Gran" in gift


def test_a_long_label_keeps_its_size():
    label = "Our message to you, with all our love and our very best wishes"
    page = first_page(pdf_of(with_message(), solution_label=label))
    assert page.search(label)[0]["chars"][0]["size"] >= 12


def test_the_accent_colours_the_title_and_the_marked_squares():
    page = first_page(pdf_of(with_message(), accent="teal"))
    title = page.search("Crossword")[0]["chars"][0]
    assert title["non_stroking_color"] == pytest.approx((0, 0.5, 0.5), abs=0.01)
    fills = [rect["non_stroking_color"] for rect in page.rects]
    assert sum(isinstance(fill, tuple) and len(fill) == 3 for fill in fills) == 6
    assert (0, 128, 128) in colours_in(sky().render("png", accent="teal", only="grid"))
    assert b'stroke="#008080"' in sky().render("svg", accent="teal", only="grid")


def test_grey_blocks_are_darker_than_marked_squares():
    def darkest(**options):
        page = first_page(pdf_of(sky(blocks=True), **options))
        return min(rect["non_stroking_color"] for rect in page.rects if rect["fill"])

    assert darkest() == 0
    assert 0.5 < darkest(grey_blocks=True) < 0.7


def test_lower_case_reaches_every_answer_and_no_clue():
    puzzle, key = read_sheets(pdf_of(with_message(), lower_case=True, word_bank=True))
    assert puzzle.lists == {"Word bank": ["luna", "mars", "milky way", "star"]}
    assert key.clues["Across"][0] == [1, "Our galaxy (5,3) milky way"]
    assert all(square.letter.islower() for square in [*key.squares.values(), *key.boxes])
    text = with_message().render("txt", lower_case=True, word_bank=True).decode()
    assert "m i l k y" in text
    assert "MILKY" not in text


def test_a_word_search_in_lower_case_follows_its_language():
    search = xwcp.wordsearch(["ılık", "iki", "kedi"], language="tr")
    small = str.maketrans({"I": "ı", "İ": "i"})
    rows = [" ".join(row).translate(small).lower() for row in search.grid]
    printed = page_texts(search.render("pdf", lower_case=True))[0]
    for text in (printed, search.to_text(lower_case=True)):
        assert all(line in text for line in [*rows, "ılık", "iki"])


def test_only_the_grid():
    data = pdf_of(with_message(), only="grid")
    (text,), page = page_texts(data), first_page(data)
    assert not any(map(str.isalpha, text))
    assert (page.width, page.height) == pytest.approx((70 * MM, 36 * MM), abs=0.01)
    assert Image.open(io.BytesIO(sky().render("png", only="grid"))).size == (552, 284)
    svg = ElementTree.fromstring(sky().render("svg", only="grid"))
    assert [text.text for text in svg.findall("{*}text")] == ["1", "2", "3"]


def test_only_the_grid_needs_a_picture_format(tmp_path):
    with pytest.raises(xwcp.InputError, match=r"a\.html.*Save it as \.png, \.svg, \.pdf or \.docx"):
        xwcp.Crossword.check_save(tmp_path / "a.html", only="grid")
    with pytest.raises(xwcp.InputError, match="makes a picture"):
        sky().render("txt", only="grid")


@pytest.mark.parametrize("emoji", ["❤️", "3️⃣", "🏳️‍🌈", "©️", "☺︎"])
def test_no_blank_follows_an_emoji_with_a_selector(emoji):
    chars = first_page(pdf_of(sky(f"I {emoji} it"), only="puzzle")).chars
    at = next(at for at, char in enumerate(chars) if char["text"] == emoji)
    assert chars[at]["x1"] == pytest.approx(chars[at + 1]["x0"], abs=0.05)


@pytest.mark.parametrize(("language", "tag"), [(None, b"en"), ("de", b"de")])
def test_a_pdf_names_its_language(language, tag):
    assert b"/Lang (" + tag + b")" in pdf_of(sky(language=language), only="grid")


@pytest.mark.parametrize("clue", ["", "It purrs " * 6, "It purrs " * 60], ids=len)
@pytest.mark.parametrize("paper", ["a5", "letter"])
def test_pictures_are_large_and_clear_of_all_else(clue, paper):
    puzzle = pictured(comb(9, 4), [RED] * 6, clue)
    data = pdf_of(puzzle, paper=paper, only="puzzle")
    pages = pdfplumber.open(io.BytesIO(data)).pages
    assert sum(len(page.images) for page in pages) == 6
    assert data.count(b"/Subtype /Image") == 1
    for page in pages:
        for image in page.images:
            assert image["width"] >= 32 * MM
            assert image["width"] / image["height"] == pytest.approx(4 / 3, abs=0.01)
            assert image["x1"] < page.width - 9.9 * MM
            assert image["bottom"] < page.height - 10.9 * MM
            covered = page.crop(
                (image["x0"] + 1, image["top"] + 1, image["x1"] - 1, image["bottom"] - 1)
            )
            assert (len(covered.images), covered.chars, covered.rects) == (1, [], [])


def test_each_picture_stands_by_its_own_number():
    kinds = ("PNG", "JPEG", "PNG", "JPEG")
    pictures = [
        Picture(picture_of(n, kind), 40, 30) for n, kind in zip(COLOURS, kinds, strict=True)
    ]
    puzzle = pictured(sky(), pictures)
    page = first_page(pdf_of(puzzle))
    shown = page.to_image(resolution=72).original.convert("RGB")
    entries = sorted(
        zip(puzzle.entries, COLOURS.values(), strict=True), key=lambda pair: pair[0].direction.name
    )
    for image, (entry, colour) in zip(page.images, entries, strict=True):
        left, top = image["x0"], image["top"]
        assert shown.getpixel((left + 9, top + 9)) == pytest.approx(colour, abs=9)
        assert page.crop((left - 15, top, left, top + 12)).extract_text() == str(entry.number)
    svg = puzzle.render("svg").decode()
    assert all(picture.uri in svg for picture in pictures)


def test_a_png_shows_a_picture_in_colour_and_a_clear_one_on_white():
    clear = Picture(encoded(Image.new("RGBA", (40, 30), (0, 0, 200, 0))), 40, 30)
    colours = colours_in(pictured(sky(), [RED, clear] * 2).render("png", only="key", paper="a5"))
    assert COLOURS["cat"] in colours
    assert (0, 0, 200) not in colours


def test_a_lone_emoji_is_as_large_as_a_picture():
    def size(clue):
        return next(c["size"] for c in first_page(pdf_of(sky(clue))).chars if c["text"] == "⭐")

    assert size("⭐") > 20 * MM
    assert size("A ⭐") < 14


@pytest.mark.parametrize("clues", [False, True])
def test_a_word_search_shows_its_pictures(clues):
    search = xwcp.wordsearch({name: picture_of(name) for name in COLOURS}, clues=clues)
    page = first_page(search.render("pdf", only="puzzle"))
    assert len(page.images) == 4
    assert ("GOAT" in page.extract_text()) != clues
