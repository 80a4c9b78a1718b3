"""The page and its package as files, with no browser."""

import io
import tomllib
import zipfile
from dataclasses import asdict, replace
from xml.etree import ElementTree

import pytest
from support.samples.drawn import drawn, from_grid
from support.web.solving import PUZZLE

import xwcp
from xwcp.core.text.languages import languages
from xwcp.puzzles.printing import SheetOptions
from xwcp.puzzles.puzzle import bundled
from xwcp.render.writers.solving.assets import asset
from xwcp.render.writers.solving.labels import PageLabels
from xwcp.render.writers.solving.scorm import crossword_scorm


def test_every_language_has_every_word_of_the_page():
    table, english = tomllib.loads(asset("labels.toml")), asdict(PageLabels())
    assert table.keys() == languages().keys() - {"en"}
    for labels in table.values():
        assert {key: "{n}" in text for key, text in labels.items()} == {
            key: "{n}" in text for key, text in english.items()
        }
    assert ">Rückgängig<" in replace(PUZZLE, language="de-AT").render("html").decode()


def test_a_manifest_names_its_page_and_keeps_its_title_as_text():
    puzzle = replace(PUZZLE, title='<b>&\x07"' + "é" * 300)
    package = zipfile.ZipFile(io.BytesIO(puzzle.render("scorm")))
    manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
    assert manifest.findtext(".//{*}schemaversion") == "1.2"
    assert manifest.findtext(".//{*}item/{*}title") == '<b>& "' + "é" * 194
    assert package.read(manifest.find(".//{*}resource").get("href")).startswith(b"<!DOCTYPE html>")
    assert {member.date_time[0] for member in package.infolist()} == {1980}


def test_each_version_gets_a_package(cli, tmp_path):
    bundled([PUZZLE, drawn("A B")]).save(tmp_path / "two.json")
    assert cli("convert", tmp_path / "two.json", "-o", tmp_path / "set.scorm.zip").status == 0
    assert {path.name for path in tmp_path.glob("*.zip")} == {"set-1.scorm.zip", "set-2.scorm.zip"}


def test_what_a_package_cannot_do_is_said(tmp_path):
    with pytest.raises(xwcp.InputError, match=r"key\.scorm\.zip: a SCORM package is for solving"):
        PUZZLE.save(tmp_path / "key.scorm.zip", only="key")
    assert "reports no score" in drawn("? ?").render("scorm").warnings[-1]
    (warning,) = crossword_scorm(from_grid((("A",) * 51,) * 50), SheetOptions()).warnings
    assert "over 2,500 squares" in warning
