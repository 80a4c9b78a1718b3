"""A shape shows on the sheet even when the words do not fill it."""

import pdfplumber
import pytest


@pytest.mark.parametrize(("side", "is_outlined"), [(12, True), (40, False)])
def test_a_shape_is_outlined_unless_it_would_dwarf_the_grid(cli, folder, side, is_outlined):
    (folder / "mask.txt").write_text(("#" * side + "\n") * side, encoding="utf-8")
    cli("make", "words.txt", "--effort", "quick", "--shape", "mask.txt", "-o", "out.pdf")
    with pdfplumber.open(folder / "out.pdf") as pdf:
        shades = [line["stroking_color"] for line in pdf.pages[0].lines]
    outline = [shade for shade in shades if shade in (0.62, (0.62,))]
    assert len(outline) == (4 * side if is_outlined else 0)
