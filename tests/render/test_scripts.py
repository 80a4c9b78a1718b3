"""Fonts, shaping and direction."""

import io
import shutil
import subprocess

import pdfplumber
import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from hypothesis import given, settings
from hypothesis import strategies as st
from support.paper.pdf_reading import read_sheets
from support.paper.sheets import page_texts, pdf_of, puzzle_from, sky

from xwcp.core.errors import InputError
from xwcp.puzzles.printing import SheetOptions
from xwcp.render.page.drawing import Page
from xwcp.render.page.press import check_printable
from xwcp.render.type import fonts, system_fonts
from xwcp.render.type.fonts import FontStack
from xwcp.render.type.shaping import embedding_levels
from xwcp.render.type.typesetter import Style, Typesetter
from xwcp.render.writers.pdf import pages_pdf

LEFT_TO_RIGHT = [
    "Tiếng Việt office",
    "Ελληνικά",
    "Привет",
    "क्षत्रिय हिन्दी",
    "น้ำที่นี่",
    "தமிழ் கொடி",
    "♥ → √2",
    "🐱 👍🏽 👩\u200d🚀 🇫🇷",
]
RIGHT_TO_LEFT = ["שלום עולם", "السلام عليكم", "مُحَمَّد"]
STYLE = Style(10)


@pytest.fixture(autouse=True)
def font_folder(tmp_path, monkeypatch):
    """Stands in for the system's fonts, and starts empty."""
    monkeypatch.setattr(system_fonts, "font_folders", lambda: [tmp_path])
    fonts._load_installed.cache_clear()
    yield tmp_path
    fonts._load_installed.cache_clear()


def make_font(path, characters, *, drawn=True):
    """A font with PostScript outlines, in which each character is a large blot."""
    pen = T2CharStringPen(1000, None)
    if drawn:
        pen.moveTo((0, 0))
        pen.curveTo((0, 1000), (1000, 1000), (1000, 0))
        pen.closePath()
    builder = FontBuilder(1000, isTTF=False)
    names = [".notdef", "blot"]
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord(character): "blot" for character in characters})
    builder.setupCFF("Blots", {}, {name: pen.getCharString() for name in names}, {})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Blots", "psName": "Blots"})
    builder.save(path)
    return path


def fonts_of(data, character):
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        chars = pdf.pages[0].chars
    return {char["fontname"].partition("+")[2] for char in chars if char["text"] == character}


def set_line(text, right_to_left=False):
    return Typesetter(FontStack(), right_to_left=right_to_left).line(text, STYLE)


def as_seen(text, right_to_left=False):
    return "".join(cluster.text for cluster in set_line(text, right_to_left).clusters)


@pytest.mark.parametrize("text", LEFT_TO_RIGHT + RIGHT_TO_LEFT)
def test_pdfplumber_reads_each_script_back(text):
    on_the_page = text[::-1] if text in RIGHT_TO_LEFT else text
    assert page_texts(pdf_of(sky(title=text, note=text)))[0].count(on_the_page) == 2


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="Poppler is not installed")
@pytest.mark.parametrize("text", LEFT_TO_RIGHT + RIGHT_TO_LEFT)
def test_pdftotext_reads_each_script_back(text):
    command = ["pdftotext", "-enc", "UTF-8", "-", "-"]
    run = subprocess.run(command, input=pdf_of(sky(note=text)), capture_output=True, check=True)
    assert text in run.stdout.decode()
    assert not run.stderr


def test_every_font_is_embedded():
    data = pdf_of(sky(note=" ".join(LEFT_TO_RIGHT + RIGHT_TO_LEFT)))
    assert data.count(b"/FontFile2") == data.count(b"/Subtype /Type0") > 5
    assert b"/Type1" not in data


def test_decomposed_accents_print_as_composed_ones():
    assert as_seen("cafe\u0301") == "café"


def test_arabic_letters_take_their_joined_forms():
    assert len({cluster.glyphs for cluster in set_line("ههه").clusters}) == 3


def test_a_devanagari_conjunct_is_one_glyph():
    (cluster,) = set_line("क्ष").clusters
    assert len(cluster.glyphs) == 1


def test_an_emoji_sequence_is_one_picture():
    (cluster,) = set_line("👩\u200d🚀").clusters
    assert (cluster.font.family, len(cluster.glyphs)) == ("Noto Emoji", 1)


def test_runs_of_each_direction_take_their_places():
    assert as_seen("see אב גד now") == "see דג בא now"
    assert as_seen("אב 12 cd גד", right_to_left=True) == "דג cd 12 בא"
    assert as_seen("An English clue!", right_to_left=True) == "An English clue!"


def test_brackets_pair_and_isolates_are_understood():
    assert embedding_levels("אב cd (e)", True) == [1, 1, 1, 2, 2, 2, 2, 2, 2]
    assert as_seen("a \u2067b אב\u2069 c") == "a בא b c"


def test_a_right_to_left_sheet_is_mirrored():
    puzzle = puzzle_from("ש מ ש\nל . .\nג . .", {"שמש": "חם", "שלג": "קר"}, right_to_left=True)
    data = pdf_of(puzzle)
    squares = read_sheets(data)[1].squares
    assert (squares[0, 2].number, squares[2, 2].letter) == ("1", "ג")
    assert "Down Across" in page_texts(data)[0]


def test_a_right_to_left_phrase_has_its_first_length_on_the_right():
    puzzle = puzzle_from("ב י ת ח ם", {"בית חם": "מקום"}, right_to_left=True, language="he")
    assert "2,3" in page_texts(pdf_of(puzzle))[0]


def test_a_missing_glyph_is_named_with_its_mend():
    with pytest.raises(InputError, match=r"U\+661F, CJK UNIFIED IDEOGRAPH-661F.*A 星.*`font"):
        pdf_of(sky("A 星"))


def test_a_missing_glyph_can_be_found_before_a_search():
    check_printable(["Sun", "שמש"], SheetOptions(), None)
    with pytest.raises(InputError, match=r"U\+661F"):
        check_printable(["Sun", "星"], SheetOptions(), None)


def test_a_system_font_is_found_past_broken_and_blank_ones(font_folder):
    (font_folder / "a.ttf").write_bytes(b"not a font")
    make_font(font_folder / "b.otf", "星", drawn=False)
    with pytest.raises(InputError):
        pdf_of(sky("A 星"))
    make_font(font_folder / "c.otf", "星A")
    fonts._load_installed.cache_clear()
    data = pdf_of(sky("A 星"))
    assert fonts_of(data, "星") == {"Blots"}
    assert "Blots" not in fonts_of(data, "A")


def test_the_users_font_comes_first_and_ours_fill_its_gaps(tmp_path):
    data = pdf_of(sky("X 星 Z"), font=make_font(tmp_path / "own", "星X"))
    assert fonts_of(data, "X") == fonts_of(data, "星") == {"Blots"}
    assert fonts_of(data, "Z") == {"NotoSans-Regular"}


def test_postscript_outlines_are_really_drawn(tmp_path):
    page = Page(100, 100)
    setter = Typesetter(FontStack(make_font(tmp_path / "own", "星")))
    page.text(setter.line("星", Style(100)), 0, 100)
    picture = pypdfium2.PdfDocument(pages_pdf([page]))[0].render(grayscale=True).to_pil()
    assert (picture.getpixel((50, 60)), picture.getpixel((50, 15))) == (0, 255)


@pytest.mark.parametrize("content", [b"", b"hello", b"\x00\x01\x00\x00" + bytes(99), None])
def test_a_file_that_is_no_font_is_refused(tmp_path, content):
    if content is not None:
        (tmp_path / "bad.ttf").write_bytes(content)
    with pytest.raises(InputError, match=r"bad\.ttf"):
        pdf_of(sky(), font=tmp_path / "bad.ttf")


@pytest.mark.parametrize("damage", ["cut off", "table name"])
def test_a_damaged_font_is_refused(tmp_path, damage):
    whole = (fonts._FOLDER / "NotoSansHebrew-Regular.ttf").read_bytes()
    data = whole[: len(whole) // 2] if damage == "cut off" else whole.replace(b"GSUB", b"\xdaSUB")
    (tmp_path / "bad.ttf").write_bytes(data)
    with pytest.raises(InputError, match=r"bad\.ttf.*damaged"):
        pdf_of(sky(), font=tmp_path / "bad.ttf")


def test_a_pile_of_marks_is_refused():
    with pytest.raises(InputError, match="limit"):
        pdf_of(sky("x" + "\u0301" * 500))


@pytest.mark.wide
@settings(max_examples=60)
@given(
    st.text(st.characters(max_codepoint=0x2100) | st.sampled_from("אبक्ि ()\n\u2067\u202e\ud800"))
)
def test_any_text_prints_or_is_refused_by_name(text):
    try:
        assert pdf_of(sky(text, title=text, language=text)).startswith(b"%PDF")
    except InputError as error:
        assert "U+" in str(error)


@given(st.text("ab -é\u0301אก้เ", min_size=1), st.floats(15, 80))
def test_wrapping_loses_nothing_and_keeps_to_the_width(text, width):
    setter = Typesetter(FontStack())
    lines = setter.wrap(text, STYLE, width)
    whole = setter.line(text, STYLE).text
    assert "".join(line.text for line in lines).replace(" ", "") == whole.replace(" ", "")
    assert all(line.width <= width + 1 or len(line.clusters) == 1 for line in lines)
