"""What vocabulary lists put in an answer, and the ways that they part it from its clue."""

import json

import pytest
import regex
from support.data import INPUTS
from support.samples.lists import answers, entries, skipped_lines, warned

from xwcp import read_list
from xwcp.core.errors import InputError
from xwcp.core.text.letters import graphemes, squares_of
from xwcp.core.text.words import Spelling

ORDINARY = INPUTS.parent / "ordinary"
LAND = [
    ("RIVER", "Water that runs, to the sea"),
    ("ISLAND", "Land with water all round"),
    ("DESERT", "A very dry place"),
    ("VALLEY", "Low land between hills"),
]


def lines(text):
    return read_list(text.replace("|", "\n") + "\n")


def shown(read):
    return "|".join(f"{word.text}={word.clue}" for word in read.words)


def test_every_ordinary_file_reads_as_expected():
    for name, words in json.loads(ORDINARY.with_suffix(".json").read_text("utf-8")).items():
        assert {word.text: word.clue for word in read_list(ORDINARY / name).words} == words, name


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        *[("banco (para sentarse)", "BANCO"), ("(le) stylo", "STYLO"), ("ami(e)", "AMI")],
        *[
            ("cat [kæt]", "CAT"),
            ("cat /kæt/", "CAT"),
            ("漢字（かんじ）", "漢字"),
            ("～さん", "さん"),
        ],
        *[("to go (somewhere (far))", "TOGO"), ("perro m.", "PERRO"), ("Lehrer*in", "LEHRER")],
        *[("zumo/jugo", "ZUMO"), ("coche, carro", "COCHE"), ("der Hund, -e", "DERHUND")],
        *[("el/la alumno/a", "ELALUMNO"), ("estar harto/a de", "ESTARHARTODE")],
        *[("el niño/la niña", "ELNIÑO"), ("hello, hi", "HELLO"), ("go; went; gone", "GO")],
        *[("¿Qué tal?", "QUÉTAL"), ("Ça va ?", "ÇAVA"), ("¡Hola!", "HOLA"), ("元気？", "元気")],
        *[("No, thank you", "NOTHANKYOU"), ("Bien, et toi ?", "BIENETTOI")],
        ("Washington, D.C.", "WASHINGTONDC"),
    ],
)
def test_what_is_left_out_of_the_squares_is_said(typed, answer):
    read = read_list(f"{typed} = Some clue\nllave = key\n")
    assert entries(read) == [(answer, "Some clue"), ("LLAVE", "key")]
    assert warned(read, f"“{typed}” is {answer} (line 1)")


@pytest.mark.parametrize("typed", ["ni?o", "AC/DC", "(continued)", "C++"])
def test_other_signs_are_still_no_letters(typed):
    assert skipped_lines(read_list(f"{typed} = Some clue\nllave = key\n")) == [1]


@pytest.mark.parametrize("sign", ["\t", " - ", ";", ": "])
def test_notes_on_every_word_do_not_turn_the_columns_round(sign):
    typed = ["alumno (m, f)", "vaca (f)", "amo, amare", "¡Hola!"]
    read = read_list(
        "\n".join(f"{word}{sign}clue{n}" for n, word in zip("abcd", typed, strict=True))
    )
    assert answers(read) == ["ALUMNO", "VACA", "AMO", "HOLA"]


def test_questions_are_clues_although_an_answer_may_end_in_a_question_mark():
    assert answers(read_list("What purrs?,cat\nWhat barks?,dog\n")) == ["CAT", "DOG"]


def test_no_mark_of_any_script_has_a_square_to_itself():
    signs = "".join(map(chr, [*range(0x300, 0xD800), *range(0xF900, 0x1F000)]))
    marks = regex.findall(r"\p{M}", signs)
    assert len(marks) > 2_000
    assert [mark for mark in marks if len(graphemes("က" + mark)) > 1] == []
    assert squares_of("ကျောင်းသား။", Spelling()) == ("ကျော", "င်း", "သား")
    assert squares_of("བོད་ཡིག", Spelling()) == ("བོ", "ད", "ཡི", "ག")


@pytest.mark.parametrize(
    ("language", "word", "squares"),
    [
        *[("nl", "bijou", 5), ("nl", "minijurk", 8), ("nl", "skijack", 7), ("nl", "Fiji", 4)],
        *[("nl", "bijten", 5), ("nl", "vijand", 5), ("nl", "bijouterielijn", 13)],
        *[("hr", "injekcija", 9), ("hr", "konj", 3), ("cy", "Bangor", 6), ("cy", "angor", 4)],
    ],
)
def test_two_letters_share_a_square_only_where_they_are_one(language, word, squares):
    read = read_list([word], language=language)
    assert (len(read.words[0]), read.warnings) == (squares, ())


def test_a_doubtful_ij_is_pointed_out_and_a_full_stop_parts_it():
    assert warned(read_list(["bikinijurk"], language="nl"), "I.J")
    parted = read_list(["bikini.jurk"], language="nl")
    assert (len(parted.words[0]), parted.warnings) == (10, ())


@pytest.mark.parametrize(
    "pairs",
    [
        "perro=dog|gato=cat|caballo=horse",
        "chien=dog|chat=cat|cheval=horse|pain=bread|maison=house|voiture=car",
        "dog=perro|cat=gato|ice cream=helado|sheep=oveja",
        "el perro=dog|la vaca=the cow|buenos días=good morning|la oveja=sheep",
        "der Hund=dog|die Katze=cat|das Pferd=horse",
        "кошка=cat|собака=dog, hound",
        "COMET=icy body|MILKY WAY=Our galaxy|MARS=The red planet",
        "comet=It has a tail|ice cream=A cold treat|river=Water that runs",
    ],
)
def test_a_space_parts_word_and_clue_where_the_words_show_it(pairs):
    read = lines(pairs.replace("=", " "))
    assert shown(read) == pairs
    assert warned(read, "separator='none'")


@pytest.mark.parametrize(
    "phrases",
    [
        "tall tree|green field|quiet river|steep hill",
        "Kalahari Desert|Yangtze River|Serengeti Plain",
        "Tyrannosaurus rex|Homo sapiens|Canis lupus|Felis catus",
        "Golgi body|Bunsen burner|Petri dish|Erlenmeyer flask",
        "vitamin C|plan B|type A",
        "visit Paris|see Rome|leave New York",
        "buenos días|por favor|hasta luego",
        "perro chien|gato chat|vaca vache",
    ],
)
def test_phrases_stay_whole_and_the_other_reading_is_named(phrases):
    read = lines(phrases)
    assert [(word.text, word.clue) for word in read.words] == [(p, "") for p in phrases.split("|")]
    assert warned(read, "separator='space'")


@pytest.mark.parametrize(
    "words",
    [
        "el perro|la casa|los niños",
        "to run|to eat|to go",
        "cat|ice cream|dog|sea lion|cow",
        "ice cream|polar bear|hot dog",
    ],
)
def test_an_ordinary_bare_list_has_no_warning(words):
    read = lines(words)
    assert ([word.text for word in read.words], read.warnings) == (words.split("|"), ())


@pytest.mark.parametrize(
    "form",
    [
        *("{w}\n{c}\n", "{w}\n{c}\n\n", "{w}\n\n{c}\n\n", "{c}\n{w}\n", "{c}\n{w}\n\n"),
        *("{n}. {w}\n{c}\n", "{w}:\n{c}\n", "**{w}**\n: {c}\n\n", "{w}\n    {c}\n"),
        *("Word: {w}\nClue: {c}\n", "Q: {c}\nA: {w}\n\n", "{n}. Clue: {c}\nAnswer: {w}\n"),
        *("{w}#{c}\n", "{w} # {c}\n", "{w}::{c}\n", "{w};;{c}\n", "{w} * {c}\n", "{w} <-> {c}\n"),
        *("{w}\nnoun\n{c}\n", "{n}#{w}#{c}\n", "{w}/{c}\n", "{w} ({c})\n"),
        *("{w},{c};", "{w}\t{c};", "{w} - {c}; ", "{w}:{c}|", "{w}={c};;", "{w}\t{c},"),
    ],
)
def test_cards_read_the_same_however_they_are_laid_out(form):
    text = "".join(form.format(w=w.lower(), c=c, n=n) for n, (w, c) in enumerate(LAND, 1))
    read = read_list(text + "\n")
    assert (entries(read), read.skipped) == (LAND, ())


def test_a_title_or_a_missing_clue_shifts_no_other_pair():
    text = [line for word, clue in LAND for line in (word.lower(), clue)]
    read = read_list("\n".join(["Landforms", *text[:4], "glacier", *text[4:]]))
    assert (entries(read), skipped_lines(read)) == (LAND, [1, 6])


@pytest.mark.parametrize(
    "text", ["perro|dog|gato|cat|caballo|horse", "perro,dog,gato,cat,caballo,horse"]
)
def test_words_and_their_translations_in_turn_are_pairs(text):
    read = lines(text)
    assert shown(read) == "perro=dog|gato=cat|caballo=horse"
    assert warned(read, "`separator")


@pytest.mark.parametrize(
    "text", ["their|there||to|too||sea|see", "cat|ice cream|dog|polar bear|cow|sea lion"]
)
def test_lines_that_only_may_be_pairs_are_words_until_the_flag_says_so(text):
    assert len(lines(text).words) == 6
    assert warned(lines(text), "separator='newline'")
    paired = read_list(text.replace("|", "\n"), separator="newline")
    assert [word.clue for word in paired.words] == text.replace("||", "|").split("|")[1::2]


@pytest.mark.parametrize(
    "text", ["cat, dog, cow; hen, pig, ram", "cat (m, f), dog, cow, hen, pig, ram"]
)
def test_bare_words_on_one_line_are_no_cards(text):
    assert entries(lines(text)) == [
        (word, "") for word in ("CAT", "DOG", "COW", "HEN", "PIG", "RAM")
    ]


def test_genders_in_brackets_are_no_clues():
    assert shown(lines("perro (m)|vaca (f)|Haus (das)")) == "perro=|vaca=|Haus="


@pytest.mark.parametrize(
    "text",
    [
        'Word,Clue|,It purrs|,"It barks, loudly"',
        "Clue;Word|It purrs;|It barks;",
        ",It purrs at night|,It barks all day",
    ],
)
def test_an_empty_word_column_is_named(text):
    with pytest.raises(InputError, match=r"the column of words, .*, is empty"):
        lines(text)


def test_a_card_may_hold_both_signs_in_its_prose():
    read = lines("dearth,a lack; a scarcity, a want;banal,trite, dull;candid,frank;elated,so glad")
    assert entries(read)[:2] == [("DEARTH", "a lack; a scarcity, a want"), ("BANAL", "trite, dull")]


def test_a_title_with_a_note_is_no_bare_word():
    assert skipped_lines(lines("Spelling list (week 3)|cat|dog|cow")) == [1]
