"""Pictures as clues: how a list names them, and what becomes of their files."""

import io
import json
import random
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageCms, PngImagePlugin
from support.samples.lists import answers, entries, save_xlsx, warned
from support.samples.pictures import COLOURS, decoded, encoded, picture_of, shown_in

import xwcp
from xwcp.core.text.picture_files import picture_from, saved_picture

ALL = [("CAT", "", "cat"), ("COW", "", "cow"), ("OWL", "", "owl")]


@pytest.fixture
def home(tmp_path):
    """A list's folder, which is not the working one. There is a goat outside it."""
    folder = tmp_path / "week 3"
    (folder / "more").mkdir(parents=True)
    (folder / "cat.png").write_bytes(picture_of("cat"))
    (folder / "cow.jpg").write_bytes(picture_of("cow", "JPEG"))
    (folder / "owl.webp").write_bytes(picture_of("owl", "WEBP"))
    (folder / "more" / "Old Bébé (2).PNG").write_bytes(picture_of("goat"))
    (tmp_path / "goat.png").write_bytes(picture_of("goat"))
    return folder


def read(home, text, name="list.txt", **options):
    (home / name).write_text(text, "utf-8")
    return xwcp.read_list(home / name, **options)


def seen(word_list):
    return [(word.answer, word.clue, shown_in(word.picture)) for word in word_list.words]


@pytest.mark.parametrize(
    ("clue", "text", "picture"),
    [
        ("cat.png", "", "cat"),
        ("CAT.PNG", "", "cat"),
        ('"./cat.png"', "", "cat"),
        ("cat.png It purrs", "It purrs", "cat"),
        ("cat.png - It purrs", "It purrs", "cat"),
        ("Who purrs? cat.png", "Who purrs?", "cat"),
        ("It purrs, cat.png", "It purrs", "cat"),
        ("It purrs (cat.png)", "It purrs", "cat"),
        ("A [cow.jpg] moos", "A moos", "cow"),
        ("![a pet](cat.png) It purrs", "It purrs", "cat"),
        ("![](more/Old%20Bébé%20(2).PNG)", "", "goat"),
        ("It bleats more\\old be\u0301be\u0301 (2).png", "It bleats", "goat"),
        ("more/Old\u202fBébé\u00a0(2).PNG", "", "goat"),
        ("Such as 'cat.png'", "Such as 'cat.png'", None),
        ("A format (.png) for *.gif files", "A format (.png) for *.gif files", None),
    ],
)
def test_a_clue_names_its_picture_and_keeps_its_text(home, clue, text, picture):
    words = read(home, f"pet = {clue}\nowl = owl.webp\ndog = It barks\n")
    assert seen(words) == [("PET", text, picture), ("OWL", "", "owl"), ("DOG", "It barks", None)]
    assert not words.warnings


@pytest.mark.parametrize(
    "text",
    [
        "cat,cat.png\ncow,cow.jpg\nowl,owl.webp",
        "cat.png,cat\ncow.jpg,cow\nowl.webp,owl",
        "cat.png = cat\ncow.jpg = cow\nowl.webp = owl",
        "cat.png\ncow.jpg\nowl.webp",
        "Word,Picture\ncat,cat.png\ncow,cow.jpg\nowl,owl.webp",
        "Word,Clue\ncat,cat.png\ncow,cow.jpg\nowl,owl.webp",
        "Word,File name\ncat,cat.png\ncow,cow.jpg\nowl,owl.webp",
        "Animal,Photo\ncat,cat.png\ncow,cow.jpg\nowl,owl.webp",
        "Bild;Wort\ncat;cat\ncow;cow\nowl;owl",
        "No.,Image,Answer,Clue\n1,cat.png,cat,\n2,cow.jpg,cow,\n3,owl.webp,owl,",
        "| Word | Picture |\n|-|-|\n| cat | ![](cat.png) |\n| cow | cow.jpg |\n| owl | owl.webp |",
        json.dumps([{"word": w, "image": w} for w in ("cat", "cow", "owl")]),
    ],
)
def test_every_shape_of_table_gives_the_same_pictures(home, text):
    words = read(home, text, "list.csv")
    assert (seen(words), words.skipped, words.warnings) == (ALL, (), ())


@pytest.mark.parametrize("heading", [[["Farm"], ["Word", "Clue", "Picture"]], []])
def test_a_column_of_pictures_stands_beside_the_clues(home, heading):
    rows = [["cat", "It purrs", "cat.png"], ["cow", "", "cow.jpg"], ["dog", "It barks", ""]]
    save_xlsx(home / "list.xlsx", {"Farm": heading + rows})
    expected = [("CAT", "It purrs", "cat"), ("COW", "", "cow"), ("DOG", "It barks", None)]
    assert seen(xwcp.read_list(home / "list.xlsx")) == expected
    assert seen(xwcp.read_list(home / "list.xlsx", columns="1,2")) == expected


def test_a_picture_cell_may_hold_an_emoji_and_other_text_is_reported(home):
    words = read(home, "Word,Clue,Picture\nfox,,🦊\ndog,It barks,ask Sam\n", "list.csv")
    assert entries(words) == [("FOX", "🦊"), ("DOG", "It barks")]
    assert warned(words, "Line 3 has no picture: “ask Sam”")


def test_an_entry_whose_clue_is_photo_is_no_heading(home):
    assert answers(read(home, "snap,Photo\nsketch,Picture\nsong,Tune", "list.csv"))[0] == "SNAP"


def test_a_folder_is_a_list_of_the_words_that_its_pictures_are_named_for(home):
    (home / "._cat.png").write_bytes(b"macOS leaves these")
    (home / "cat.heic").write_bytes(b"the phone's own copy")
    (home / "polar_bear.jpg.png").write_bytes(picture_of("goat"))
    words = xwcp.read_list(home)
    assert seen(words) == [*ALL, ("POLARBEAR", "", "goat")]
    assert words.words[-1].enumeration == "5,4"
    assert [line.text for line in words.skipped] == ["cat.heic"]


def test_one_picture_in_place_of_a_list_is_told_to_name_its_folder(home):
    with pytest.raises(xwcp.InputError, match="Name the folder"):
        xwcp.read_list(home / "cow.jpg")


def test_a_folder_illustrates_a_list_and_the_words_that_it_lacks_are_named(home):
    (home / "eleve.png").write_bytes(picture_of("goat"))
    words = xwcp.read_list({"Cat": "It purrs", "élève": "", "dog": "It barks"}, pictures=home)
    assert [picture for *_, picture in seen(words)] == ["cat", "goat", None]
    assert warned(words, "named for dog")
    with pytest.raises(xwcp.InputError, match="no picture in it is named for dog or pig"):
        xwcp.read_list(["dog", "pig"], pictures=home)
    with pytest.raises(xwcp.InputError, match="cannot be read as a folder"):
        xwcp.read_list(["dog", "pig"], pictures=home / "none")


def test_python_gives_a_path_bytes_or_a_name(home, monkeypatch):
    monkeypatch.chdir(home)
    given = {"cat": "cat.png", "cow": picture_of("cow"), "owl": Path("owl.webp")}
    assert seen(xwcp.read_list(given)) == seen(xwcp.read_list(given.items())) == ALL
    outside = home.parent / "goat.png"
    for source in (
        [("goat", "It bleats", outside)],
        {"goat": ("It bleats", outside)},
        [{"word": "goat", "clue": "It bleats", "picture": outside.read_bytes()}],
        xwcp.read_list([("goat", "It bleats", outside)]).words,
    ):
        assert seen(xwcp.read_list(source)) == [("GOAT", "It bleats", "goat")]


def test_every_missing_or_broken_picture_is_named_with_its_line_and_a_mend(home):
    (home / "cut.png").write_bytes(picture_of("cat", size=(300, 300))[:99])
    (home / "pig.gif").write_bytes(picture_of("cat", "GIF"))
    text = "cat = cat.jpg\n# see gone.png\ncut = cut.png\npig = pig.gif\ntwo = cat.png cow.jpg\n"
    with pytest.raises(xwcp.InputError) as caught:
        read(home, text + "web = https://example.com/a.png\nyak = Hairy zzz.webp")
    assert (caught.value.file, caught.value.line) == (str(home / "list.txt"), 1)
    expected = [
        ("cat.jpg", "Is it cat.png?"),
        ("Line 3: the picture cut.png", "damaged or cut off"),
        ("Line 4: the picture pig.gif", "not a PNG, JPEG or WebP"),
        ("Line 5: the picture cow.jpg", "holds one picture"),
        ("Line 6", "on the web"),
        ("Line 7: the picture zzz.webp", "Put it beside the list"),
        ("as text", "single quotes"),
    ]
    for line, parts in zip(caught.value.problem.splitlines(), expected, strict=True):
        assert all(part in line for part in parts), line


def test_a_list_that_only_speaks_of_files_still_prints_as_typed(home):
    words = read(home, "JPEG = The format of holiday.jpg\nbyte = Eight bits")
    assert entries(words)[0] == ("JPEG", "The format of holiday.jpg")
    assert warned(words, "holiday.jpg")


@pytest.mark.parametrize(
    "name", ["../goat.png", "more/../../goat.png", "..\\goat.png", "{}", "link.png", "up/goat.png"]
)
def test_no_name_and_no_link_leads_out_of_the_folder(home, name):
    goat = home.parent / "goat.png"
    (home / "link.png").symlink_to(goat)
    (home / "up").symlink_to(home.parent)
    with pytest.raises(xwcp.InputError, match="outside the list's folder"):
        read(home, f"goat = [{name.format(goat)}]\ncat = cat.png")
    with pytest.raises(xwcp.InputError, match=r"link\.png.*outside"):
        xwcp.read_list(home)
    with pytest.raises(xwcp.InputError, match=r"link\.png.*outside"):
        xwcp.read_list(["link", "cat"], pictures=home)


def test_naming_another_folder_lets_its_pictures_in(home):
    words = read(home, "kid = ../goat.png\npet = cat.png", pictures=home.parent)
    assert seen(words) == [("KID", "", "goat"), ("PET", "", "cat")]


def test_a_content_reads_no_file_unless_it_is_given_a_folder(home, monkeypatch):
    monkeypatch.chdir(home)
    upload = xwcp.Content("pet = cat.png\ndog = It barks", str(home / "list.txt"))
    with pytest.raises(xwcp.InputError, match="the list is not a file"):
        xwcp.read_list(upload)
    assert seen(xwcp.read_list(upload, pictures="."))[0] == ("PET", "", "cat")


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_a_photo_is_turned_upright_scaled_down_and_stripped(format):
    photo = Image.new("RGB", (900, 600), COLOURS["cow"])
    photo.paste(COLOURS["cat"], (0, 300, 450, 600))  # The top left, once it is turned.
    exif, notes = Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x0112], exif[0x010E] = 6, "SECRET"
    notes.add_text("Title", "SECRET")
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    about = {"comment": "SECRET", "xmp": b"SECRET", "pnginfo": notes, "icc_profile": profile}
    data = encoded(photo, format, exif=exif, **about)
    picture = picture_from(data)
    assert (picture.width, picture.height, shown_in(picture)) == (400, 600, "cat")
    assert b"SECRET" in data and b"SECRET" not in picture.data
    assert all(key.startswith("jfif") for key in decoded(picture).info)
    assert saved_picture(picture.uri) == picture


@pytest.mark.parametrize(
    ("image", "options", "pixel"),
    [
        (Image.new("I;16", (4, 4), 0x8080), {}, (128, 128, 128)),
        (Image.new("1", (4, 4), 1), {}, (255, 255, 255)),
        (Image.new("LA", (4, 4), (9, 0)), {}, (9, 9, 9, 0)),
        (Image.new("P", (4, 4), 0), {"transparency": 0}, (0, 0, 0, 0)),
        (Image.new("RGBA", (4, 4), (1, 2, 3, 255)), {"icc_profile": b"broken"}, (1, 2, 3)),
        (Image.new("CMYK", (4, 4), (0, 0, 0, 255)), {"format": "JPEG", "exif": b"x"}, (0, 0, 0)),
    ],
)
def test_every_kind_of_pixel_keeps_its_look(image, options, pixel):
    assert decoded(picture_from(encoded(image, **options))).getpixel((0, 0)) == pixel


def test_pictures_shrink_so_that_all_of_a_list_fit_in_a_saved_puzzle():
    noise = Image.frombytes("RGBA", (300, 300), random.Random(1).randbytes(360_000))
    noise.paste((0, 0, 0, 0), (0, 0, 99, 99))
    picture = picture_from(encoded(noise), among=500)
    assert len(picture.data) <= 12_000
    assert decoded(picture).getpixel((0, 0)) == (255, 255, 255)


def test_bytes_pixels_and_the_number_of_pictures_are_bounded(home):
    small = picture_of("cat")
    header = b"IHDR" + struct.pack(">II", 50_000, 50_000) + small[24:29]
    huge = small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]
    with pytest.raises(xwcp.InputError, match=r"for cat .*limit of 40,000,000 pixels"):
        xwcp.read_list({"cat": huge})
    with (home / "big.png").open("wb") as file:
        file.truncate(40_000_001)
    with pytest.raises(xwcp.InputError, match=r"big\.png.*limit of 40 MB"):
        read(home, "big = big.png")
    with pytest.raises(xwcp.InputError, match="limit of 500 pictures"):
        xwcp.read_list([("cat", small)] * 501)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_a_damaged_file_is_a_picture_or_a_clear_error(format):
    whole, rng, refused = picture_of("cat", format), random.Random(format), 0
    for _ in range(100):
        data = bytearray(whole[: rng.choice([len(whole), rng.randrange(1, len(whole))])])
        data[rng.randrange(len(data))] ^= 1 << rng.randrange(4)
        try:
            decoded(picture_from(bytes(data))).load()
        except xwcp.InputError:
            refused += 1
    assert refused > 20


def test_pictures_pasted_into_a_workbook_are_reported(home):
    from openpyxl import Workbook
    from openpyxl.drawing.image import Image as Pasted

    book = Workbook()
    book.active.append(["cat", "It purrs"])
    book.active.add_image(Pasted(io.BytesIO(picture_of("cat"))), "C1")
    book.save(home / "list.xlsx")
    assert warned(xwcp.read_list(home / "list.xlsx"), "Pictures inside a workbook are not read")
