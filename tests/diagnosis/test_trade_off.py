"""Lists too long to settle still get bounds, a table of sides, and advice that works."""

import json
from html import unescape
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from support.samples.problems import random_words

import xwcp
from xwcp.diagnosis import stages
from xwcp.place.budgets import Budget
from xwcp.render.figures.size_plot import size_plot_svg

WORDS = random_words(5, 22, "ABCDEFGHIJKLMNOPQRSTUVW", (4, 6))


@pytest.fixture(scope="module")
def crowded():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stages, "_STAGE_WORK", 100_000_000)
        patch.setattr(stages, "budget_for", lambda *_: Budget(anneal=16_000_000))
        return xwcp.explain(WORDS, max_side=9, effort="quick")


def said(result):
    return " ".join(claim.text for claim in result.claims)


def test_each_side_has_a_checked_grid_of_just_the_words_that_stay(crowded):
    assert [row.side for row in crowded.sides] == list(range(7, crowded.smallest_side + 1))
    for row in crowded.sides:
        assert xwcp.check(row.crossword, [word for word in WORDS if word not in row.drop])
        assert len(row.crossword.entries) == row.words == len(WORDS) - len(row.drop)
        assert max(row.crossword.width, row.crossword.height) <= row.side


def test_the_table_agrees_with_the_claims(crowded):
    words, bounds = zip(*((row.words, row.bound) for row in crowded.sides), strict=True)
    assert (list(words), list(bounds)) == (sorted(words), sorted(bounds))
    assert (words[2], bounds[2]) == (crowded.max_words, crowded.max_words_bound)
    assert words[2] <= bounds[2] < words[-1] == len(WORDS)
    least = next(row.side for row in crowded.sides if row.bound == len(WORDS))
    assert crowded.to_dict()["smallest_side_bound"] == least
    assert f"none under {least} does" in said(crowded)


@pytest.mark.parametrize("width", [30, 80])
def test_the_table_fits_the_terminal_and_names_the_words(crowded, width):
    table = crowded.to_text(width=width).split("What each side holds")[1]
    assert max(map(len, table.splitlines())) <= width
    assert all(word in table for word in crowded.sides[-2].drop)


def test_a_notebook_gets_the_plot_and_a_grid_for_each_side(crowded):
    html = crowded._repr_html_()
    assert "Proved bound" in unquote(html)
    assert all(f"Side {row.side}: {row.words} words" in unescape(html) for row in crowded.sides)


@pytest.mark.parametrize(
    "rows", [[(5, 2, 2)], [(9, 7, 9), (10, 9, 9)], [(9, 12, 40), (90, 900, 900)]]
)
def test_the_plot_keeps_its_points_in_the_picture(rows):
    svg = ElementTree.fromstring(size_plot_svg(rows)[0])
    _, _, width, height = map(int, svg.get("viewBox").split())
    points = [(int(dot.get("cx")), int(dot.get("cy"))) for dot in svg.findall("{*}circle")]
    assert len(points) == len(rows)
    assert all(0 < x < width and 0 < y < height for x, y in points)
    assert points == sorted(points, key=lambda point: -point[1])


def test_rhymes_are_given_words_to_cross_and_not_more_room(tmp_path):
    (tmp_path / "more.txt").write_text("CABIN\nHUMOR\nSOFAS\nPAVED\nBANANA\nTATTLE\n")
    rhymes = ["CAT", "BAT", "HAT", "MAT", "RAT", "SAT", "FAT", "PAT", "VAT"]
    result = xwcp.explain(rhymes, max_side=40, effort="quick", wordlist=tmp_path / "more.txt")
    assert "More room cannot help" in said(result)
    assert not result.sides
    assert len(result.bridges) > 1
    assert xwcp.check(result.mends[-1].crossword, [*rhymes, *result.mends[-1].add])


def test_numbers_are_told_to_be_spelled_out():
    result = xwcp.explain(["1966", "42", "WEDDING", "GARDEN"], digits=True, effort="quick")
    assert "spell 1966 and 42 out" in said(result)
    assert "bridging" not in said(result)


def test_the_command_writes_the_report(cli, tmp_path):
    words, page, saved = (tmp_path / name for name in ("list.txt", "why.html", "why.json"))
    words.write_text("CAT\nCOW\nTELESCOPE\n")
    outcome = cli("explain", words, "--size", 5, "--json", "-o", page, "-o", saved)
    assert json.loads(saved.read_text()) == outcome.json
    assert [row["drop"] for row in outcome.json["sides"]][-2:] == [["TELESCOPE"], []]
    assert "Side 9: 3 words" in page.read_text("utf-8")
    for refused in (words, tmp_path / "why.pdf"):
        assert cli("explain", words, "-o", refused).status == 2
    assert words.read_text() == "CAT\nCOW\nTELESCOPE\n"
