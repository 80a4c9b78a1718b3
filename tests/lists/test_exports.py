"""What other programs export: Anki, Moodle and H5P, and data in YAML or nested JSON."""

import io
import json
import zipfile
from contextlib import suppress
from html import escape

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from support.samples.lists import answers, entries, skipped_lines, warned

from xwcp import Content, read_list
from xwcp.core.errors import InputError
from xwcp.core.text.markup import plain_text

CLUES = {"river": "It runs: on & on", "island": "Land in water", "desert": "A dry place"}
LAND = [(word.upper(), clue) for word, clue in CLUES.items()]
ANKI = "#separator:tab\n#html:true\n"


def read(data, name="list.txt", **options):
    return read_list(Content(data, name), **options)


def each(form):
    return "".join(form.format(w=word, c=escape(clue)) for word, clue in CLUES.items())


def zipped(members, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content if isinstance(content, bytes) else json.dumps(content))
    return packed.getvalue()


def h5p(content, **more):
    manifest = {"title": "Land", "mainLibrary": "H5P.Chart"}
    return zipped({"h5p.json": manifest, "content/content.json": content, **more})


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<div>One</div><div>two<br>three</div>", "One two three"),
        ("wa<b>te</b>r&nbsp;&lt;b&gt; 1 < 2", "water <b> 1 < 2"),
        ("10<sup>3</sup> H<sub>2</sub>O 1<sup>st</sup> x<sup>y</sup>", "10³ H₂O 1st x^y"),
        ("<ul><li>dog</li><li>hound</li></ul>", "dog; hound"),
        ("<style>p {}</style><ruby>猫<rt>ねこ</rt></ruby><!-- x -->", "猫"),
    ],
)
def test_markup_becomes_what_a_browser_shows(markup, text):
    assert plain_text(markup) == text


@pytest.mark.parametrize(
    ("head", "form"),
    [
        (ANKI, "<b>{w}</b> [sound:{w}.mp3]\t<div>{c}</div>\n"),
        (ANKI, '{w}\t"<style>.card {{}}</style>{w}\n<hr id=answer>\n{c}"\n'),
        (
            ANKI + "#guid column:1\n#notetype column:2\n#tags column:5\n",
            "#{w}x\tA\t{w}\t{c}\tb c\n",
        ),
        ("#separator:Semicolon\n#html:true\n", '{w};"{c}"\n'),
        ("#separator:|\n#columns:Meaning|Audio|Word\n", "{c}|[sound:a.mp3]|{w}\n"),
        (ANKI + "#columns:Front\tBack\n", "{c}\t{w}\n"),
        ("", "{w}[sound:{w}.mp3]\t{c}\n"),
        ("", "{w}\t<i>{c}</i>\n"),
    ],
)
def test_anki_exports(head, form):
    found = read(head + each(form))
    assert (entries(found), found.skipped) == (LAND, ())


def test_text_that_is_not_html_stays_as_typed():
    for head in ("", "#separator:tab\n#html:false\n"):
        assert read(head + "break\tThe <br> tag\nand\t&amp;\n").words[0].clue == "The <br> tag"
    assert read("bold\t<b>x</b>\nand\ty\n", separator="tab").words[0].clue == "<b>x</b>"


def test_an_anki_gap_is_a_word_and_its_text_the_clue():
    assert entries(read(ANKI + "{{c1::Paris}} is in {{c2::France::a country}}\tExtra\n")) == [
        ("PARIS", "___ is in France"),
        ("FRANCE", "Paris is in ___ (a country)"),
    ]


def test_anki_decks_are_groups_and_its_pictures_are_missed_aloud():
    decks = each("A::Land\t{w}\t{c}\n") + each('A::Sea\t{w}s\t{c}<img src="{w}.jpg">\n')
    found = read(ANKI + "#deck column:1\n" + decks)
    assert [group.title for group in found.groups] == ["Land", "Sea"]
    assert warned(found, "pictures of 3 notes")


@pytest.mark.parametrize(
    ("opening", "form", "closing"),
    [
        (
            "<GLOSSARY><INFO><NAME>Land</NAME><ENTRIES>",
            "<ENTRY><CONCEPT>{w}</CONCEPT><DEFINITION><![CDATA[<p>{c}</p>]]></DEFINITION></ENTRY>",
            "</ENTRIES></INFO></GLOSSARY>",
        ),
        (
            '<quiz><question type="category"/><question type="crossword">',
            '<word><answer>{w}</answer><clue format="html"><text>{c}</text></clue></word>',
            "</question></quiz>",
        ),
        (
            '<quiz><question type="crossword">',
            "<word><answer>{w}</answer><clue>{c}</clue></word>",
            "</question></quiz>",
        ),
        (
            '<quiz><question type="matching">',
            "<subquestion><text>{w}</text><answer><text>{c}</text></answer></subquestion>",
            "</question></quiz>",
        ),
        (
            "<quiz>",
            '<question type="multichoice"><questiontext><text>{c}</text></questiontext>'
            '<answer fraction="0"><text>no</text></answer>'
            '<answer fraction="100"><text>{w}</text></answer></question>',
            "</quiz>",
        ),
    ],
)
def test_moodle_exports(opening, form, closing):
    xml = f'<?xml version="1.0" encoding="UTF-8"?>\n{opening}' + each("\n" + form) + closing
    found = read(xml.encode(), "export.xml")
    assert (entries(found), [word.line for word in found.words]) == (LAND, [3, 4, 5])


def test_each_moodle_crossword_is_a_group_and_other_questions_are_named():
    words = each("<word><answer>{w}</answer><clue>{c}</clue></word>")
    kinds = {"One": "crossword", "Why?": "essay", "Two": "crossword"}
    questions = (
        f'<question type="{kind}"><name><text>{name}</text></name>{words}</question>\n'
        for name, kind in kinds.items()
    )
    found = read(f"<quiz>{''.join(questions)}</quiz>")
    assert ([group.title for group in found.groups], skipped_lines(found)) == (["One", "Two"], [2])


@pytest.mark.parametrize(
    ("content", "clued"),
    [
        ({"words": [{"answer": w, "clue": escape(c)} for w, c in CLUES.items()]}, True),
        ({"cards": [{"answer": w, "text": escape(c)} for w, c in CLUES.items()]}, True),
        ({"dialogs": [{"text": f"<p>{w}</p>", "answer": c} for w, c in CLUES.items()]}, True),
        ({"dialogs": [{"text": c, "answer": w} for w, c in CLUES.items()]}, True),
        ({"content": [{"content": {"params": {"wordList": ",".join(CLUES)}}}]}, False),
    ],
)
def test_h5p_activities(content, clued):
    found = read(h5p(content))
    assert (entries(found), found.title) == ([(w, c * clued) for w, c in LAND], "Land")


def test_an_h5p_card_keeps_its_picture():
    Image.new("RGB", (8, 6)).save(png := io.BytesIO(), "PNG")
    cards = [{"answer": word, "image": {"path": f"images/{word}.png"}} for word in ("cat", "dog")]
    found = read(h5p({"cards": cards}, **{"content/images/cat.png": png.getvalue()}))
    assert (found.words[0].picture.width, skipped_lines(found)) == (8, [2])
    assert warned(found, "pictures of 1 entry")


SHAPES = [
    lambda w, c: [{"answer": w, "meta": {"level": "easy", "clue": c}}],
    lambda w, c: [{"word": {"lang": "en", "text": w}, "clue": {"lang": "en", "text": c}}],
    lambda w, c: [{"id": len(w), "fields": {"term": w, "definition": c}}],
    lambda w, c: [{"word": w, "meanings": [{"pos": "noun", "definitions": [{"definition": c}]}]}],
    lambda w, c: [{"kanji": w, "senses": [{"pos": "noun", "gloss": c}]}],
    lambda w, c: [{"word": w, "info": {"level": "easy", "text": c}}],
    lambda w, c: [{"word": w} | ({"translation": c} if w < "r" else {"translations": [c, "x"]})],
    lambda w, c: [{w: [c]}],
    lambda w, c: [[w, {"text": c}]],
    lambda w, c: {w: [c, "Another clue", "One more"]},
    lambda w, c: {w: {"meta": {"clue": c}}},
    lambda w, c: {w: {"en": c, "pos": "noun", "level": "easy"}},
    lambda w, c: {w: [{"definition": c, "pos": "noun"}]},
]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_clue_is_found_wherever_an_entry_keeps_it(shape):
    first, second, third = (shape(*pair) for pair in CLUES.items())
    document = first + second + third if isinstance(first, list) else first | second | third
    for whole in (document, {"title": "Land", "words": document}):
        assert entries(read(json.dumps(whole), "a.json")) == LAND
        assert entries(read(yaml.safe_dump(whole, sort_keys=False), "a.yml")) == LAND


@pytest.mark.parametrize(
    "document",
    [
        {"words": list(CLUES), "clues": CLUES},
        {"words": list(CLUES), "extra": {"hints": list(CLUES.values())}},
        {
            "about": {"description": "Ours"},
            "cards": [{"front": w, "back": c} for w, c in CLUES.items()],
        },
        {
            "across": {n: {"answer": w, "clue": c} for n, (w, c) in enumerate(CLUES.items())},
            "down": {},
        },
    ],
)
def test_clues_that_lie_beside_the_words_are_found(document):
    assert entries(read(json.dumps(document))) == LAND


@pytest.mark.parametrize(
    "form",
    [
        '{w}:\n  - "{c}"\n',
        "{w}: >\n  {c}\n",
        '- word: {w}\n  clue: "{c}"\n',
        '{w}:\n  clue: "{c}"\n  pos: noun\n  level: 1\n',
        '- {{word: {w}, clue: "{c}"}}\n',
    ],
)
def test_yaml_is_known_without_its_name(form):
    assert entries(read(each(form).replace("&amp;", "&"))) == LAND


def test_yaml_values_stay_text_and_keep_their_lines():
    found = read(
        "# Odd ones\nno: off\nbond: 007\nnull: 1.50\nno: Again\nace: The #1 card", "a.yaml"
    )
    assert entries(found) == [("NO", "off"), ("BOND", "007"), ("NULL", "1.50"), ("ACE", "The")]
    assert skipped_lines(found) == [5]
    assert warned(found, "On line 6")


def test_lines_that_are_not_quite_yaml_are_read_as_lines():
    assert answers(read("river: It runs: fast\nsea: Salt\n", "a.yaml")) == ["RIVER", "SEA"]


LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))
CHAIN = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("data", "name", "message"),
    [
        (LAUGHS, "a.yaml", "aliases written out, it is over the limit"),
        (CHAIN, "a.yaml", "nests deeper than the limit"),
        ("a: &a " + "x" * 90_000 + "\nb:\n" + "- *a\n" * 200, "a.yaml", "over the limit"),
        ("- word: cat\n  clue: a: b\n", "a.yaml", "line 2: this is not valid YAML"),
        ("<quiz>\n<question>", "a.xml", "line 2: this is not valid XML"),
        ('<?xml version="1.0"?><!DOCTYPE q [<!ENTITY a "b">]><quiz>&a;</quiz>', "a", "entities"),
        ('<?xml version="1.0"?><words/>', "a.xml", "not a Moodle glossary"),
        (h5p({"figures": []}), "a.h5p", "H5P.Chart holds no list of words"),
        (zipped({"h5p.json": {}}), "a.h5p", "no content"),
        (zipped({"h5p.json": {}, "content/content.json": {}}, zipfile.ZIP_BZIP2), "a", "unusual"),
        (zipped({"collection.anki2": b""}), "a.apkg", "Notes in Plain Text"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_refusals_name_the_cause(data, name, message):
    with pytest.raises(InputError, match=message):
        read(data, name)


@pytest.mark.wide
def test_a_package_that_unpacks_past_the_limit_is_refused():
    with pytest.raises(InputError, match="unpacks to over the limit"):
        read(h5p({}, video=bytes(51_000_000)))


PIECES = [
    *("\n", "\n  ", "\n- ", ": ", "\t", ";", ",", " ", "#", "&a ", "*a", "<<", "[", "]", "{", "}"),
    *("? ", "---", '"', "word", "words", "clue", "cat", "perro", "(m)", "/", "é", "\ud800", "1"),
    *("{{c1::", "}}", "<b>", "&#", "#deck column:", "#columns:", "<word>", "</word>", "<answer>"),
]


@pytest.mark.wide
@given(
    st.sampled_from(["", ANKI, '<quiz><question type="crossword">', "words:\n"]),
    st.lists(st.sampled_from(PIECES), max_size=30),
    st.sampled_from(["a.txt", "a.yaml"]),
    st.sampled_from([None, None, "newline"]),
)
@settings(max_examples=1_500)
def test_any_export_is_a_list_or_our_error(opening, pieces, name, separator):
    with suppress(InputError):
        words = read(opening + "".join(pieces), name, separator=separator).words
        assert len({word.answer for word in words}) == len(words) > 0
