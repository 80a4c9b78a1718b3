import itertools
import json

import pytest
from support.samples.lists import answers, entries, skipped_lines, warned

from xwcp import read_list
from xwcp.core.errors import InputError
from xwcp.core.limits import MAX_LIST_BYTES, MAX_WORDS

PETS = [("CAT", "It purrs"), ("DOG", "It barks")]
OBJECTS = [{"id": 7, "clue": clue, "answer": word} for word, clue in PETS]


@pytest.mark.parametrize(
    "source",
    [
        PETS,
        dict(PETS),
        set(PETS),
        iter(PETS),
        OBJECTS,
        ["cat = It purrs\n", "", "dog = It barks"],
        ["cat = It purrs", ("dog", "It barks")],
        "\n    cat = It purrs\n    dog = It barks\n",
        read_list(PETS).words,
    ],
)
def test_python_values_are_lists(source):
    assert entries(read_list(source)) == PETS


def test_a_word_list_is_returned_as_it_is():
    read = read_list(PETS)
    assert read_list(read) is read


def test_python_values_have_no_headings_and_no_title():
    assert answers(read_list([("word", "clue"), *PETS])) == ["WORD", "CAT", "DOG"]
    bare = read_list(["word", "cat", "dog"])
    assert (answers(bare), bare.warnings) == (["WORD", "CAT", "DOG"], ())


def test_a_dict_may_have_heading_words_as_answers():
    assert answers(read_list({"word": "Unit", "clue": "Hint"})) == ["WORD", "CLUE"]


@pytest.mark.parametrize("name", ["wrods.txt", "cat", "cat = It purrs"])
def test_one_line_is_a_file_name(name):
    with pytest.raises(InputError, match="no such file"):
        read_list(name)


@pytest.mark.parametrize("source", [None, 7, b"", [[["cat"]]], [], "", "a\0b"])
def test_other_values_are_refused(source):
    with pytest.raises(InputError):
        read_list(source)


@pytest.mark.parametrize(
    "document",
    [
        dict(PETS),
        PETS,
        OBJECTS,
        [["Clue", "Word"], *(pair[::-1] for pair in PETS)],
        [f"{word} = {clue}" for word, clue in PETS],
        [{word: clue} for word, clue in PETS],
        {"title": "Pets", "words": OBJECTS},
        {"title": "Pets", "words": dict(PETS)},
        {"across": OBJECTS[:1], "down": OBJECTS[1:]},
        {"words": ["cat", "dog"], "clues": ["It purrs", "It barks"]},
        {word: {"clue": clue} for word, clue in PETS},
        {"1": OBJECTS[0], "2": OBJECTS[1]},
        {"format": "xwcp/1", "entries": OBJECTS[:1], "unplaced": OBJECTS[1:]},
    ],
)
def test_json_in_its_usual_shapes(document):
    read = read_list(json.dumps(document, indent=1))
    assert (entries(read), read.skipped, read.warnings) == (PETS, (), ())


def test_a_code_fence_round_the_list_is_ignored():
    assert entries(read_list(f"```json\n{json.dumps(OBJECTS)}\n```\n")) == PETS


def test_json_lines():
    assert entries(read_list("\n".join(map(json.dumps, OBJECTS)))) == PETS


def test_a_repeated_json_key_is_reported_with_its_line():
    read = read_list('{\n"cat": "Pet",\n\n"cat": "Lion",\n"dog": "Pet"}')
    assert (entries(read), skipped_lines(read)) == ([("CAT", "Pet"), ("DOG", "Pet")], [4])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"pets": ["cat"],\n"farm": ["cow"]}', "a word or a group"),
        ('[\n"cat",\n"dog', "line 3: this is not valid JSON"),
    ],
)
def test_unclear_json_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        read_list(text)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("H2O = Water", "`digits"),
        ("H₂O = Water", "`digits"),
        ("R&D = Lab work", "the sign &"),
        ("be\x1bll = Ringer", "U+001B"),
        ("é = A letter", "single square"),
        ("c-a-t = Again", "repeats CAT from line 1"),
        ("cow", "`keep_unclued"),
        ("cow =", "`keep_unclued"),
        ("= It moos", "no answer"),
    ],
)
def test_a_skipped_line_has_its_number_text_and_reason(line, reason):
    (skipped,) = read_list(f"cat = It purrs\n\n{line}\ndog = It barks").skipped
    assert (skipped.line, skipped.text) == (3, line)
    assert reason in skipped.reason


def test_flags_keep_digits_and_unclued_words():
    read = read_list("H₂O = Water\ncow\n", digits=True, keep_unclued=True)
    assert entries(read) == [("H2O", "Water"), ("COW", "")]


@pytest.mark.parametrize(
    ("pairs", "warning"),
    [
        ([("pêche", "Fruit"), ("péché", "Sin")], "only by accents"),
        ([("Polish", "Of Warsaw"), ("polish", "Shine")], "accents or case"),
        ([("cat", "Cats are like this")], "its own answer"),
        ([("ice-cream", "An Ice Cream van sells it")], "its own answer"),
        ([("кoшка", "Cat")], "mixes alphabets"),
        ([("שלום", "Peace")], "language='he'"),
    ],
)
def test_likely_slips_are_warned_of(pairs, warning):
    assert warned(read_list(pairs), warning)


def test_a_short_answer_inside_another_word_is_no_giveaway():
    assert read_list([("art", "Part of a gallery")]).warnings == ()


def test_the_answers_set_the_direction():
    assert read_list([("שמש", "It shines by day")]).right_to_left
    assert not read_list([("sun", "זורחת בבוקר")]).right_to_left


def many_words(count):
    words = itertools.product("abcdefghijklmnopqrst", repeat=3)
    return ["".join(word) for word in itertools.islice(words, count)]


def test_the_limit_on_words_is_exact():
    assert len(read_list(many_words(MAX_WORDS)).words) == MAX_WORDS
    for source in (many_words(MAX_WORDS + 1), itertools.repeat("cat")):
        with pytest.raises(InputError, match="limit of 5,000 words"):
            read_list(source)


def test_the_limit_on_squares_is_exact():
    assert len(read_list(["a" * 64]).words[0]) == 64
    with pytest.raises(InputError, match=r"line 2: .*limit of 64 squares"):
        read_list(["cat", "a" * 65])


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("a," * 60_000 + "\n", "100,000 characters"),
        (("a," * 40_000 + "\n") * 60, "2,000,000 cells"),
    ],
    ids=["line", "cells"],
)
def test_the_limits_on_lines_and_cells(text, limit):
    with pytest.raises(InputError, match=limit):
        read_list(text)


def test_a_file_over_the_limit_is_refused(tmp_path):
    (tmp_path / "big.txt").write_bytes(b"a" * (MAX_LIST_BYTES + 1))
    with pytest.raises(InputError, match=r"big\.txt: .*limit of 10 MB"):
        read_list(tmp_path / "big.txt")
