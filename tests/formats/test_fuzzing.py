"""A damaged file is refused with an InputError, or gives a puzzle that can be checked and saved."""

import json
import random
import re
from contextlib import suppress

import pytest
from support.samples.drawn import drawn, with_everything
from support.samples.puzzle_files import IPUZ, JPZ, XD, zipped

from xwcp import check, load
from xwcp.core.errors import InputError
from xwcp.formats.ipuz.writer import write_ipuz
from xwcp.formats.puz.writer import write_puz
from xwcp.formats.xd.writer import write_xd
from xwcp.formats.xword import write_xword

MARKED = drawn("IJ Ж ?\nA . É", circles=frozenset({(0, 0), (0, 2)}), given=frozenset({(1, 0)}))
SAMPLES = {
    "json": with_everything().render("json"),
    "ipuz": write_ipuz(with_everything()),
    "plain ipuz": json.dumps(IPUZ).encode(),
    "xword": write_xword(with_everything()),
    "puz": write_puz(MARKED),
    "old puz": write_puz(drawn("IJ B\nÉ .", circles=frozenset({(0, 0)}))),
    "xd": XD.encode(),
    "headed xd": write_xd(MARKED).encode(),
    "jpz": JPZ.encode(),
    "zipped jpz": zipped(JPZ),
    "pattern": "C..\n.#É\n...\n".encode(),
}
SCRAPS = [
    b"",
    b"\0",
    b"\xff",
    b"\n\n\n",
    b"#",
    b".",
    b"-",
    b"0",
    b"9" * 5000,
    b"{",
    b"<",
    b"=",
    b"\xcc\x81",
]
VALUES = [
    None,
    True,
    -1,
    0,
    2,
    10**30,
    1.5,
    "",
    " ",
    "#",
    "\ud800",
    "\0",
    "Down",
    [],
    [[]],
    [0, 0],
    {},
]
VALUES += [{"cell": {}}, {"value": []}, "&#" + "9" * 5000, float("inf"), float("nan"), [-1, -1]]
OUTPUTS = ["json", "ipuz", "puz", "xd", "xword.json", "pattern", "html"]


def with_bytes_changed(data, draw):
    for _ in range(draw.randint(1, 3)):
        at = draw.randrange(len(data) + 1)
        scraps = [draw.choice(SCRAPS), draw.randbytes(1), draw.choice(re.split(rb"\b", data))]
        data = data[:at] + draw.choice(scraps) + data[at + draw.choice([0, 1, 1, 1, 9, 9999]) :]
    return data


def with_a_value_changed(value, draw):
    if not (value and isinstance(value, dict | list)) or draw.random() < 0.1:
        return draw.choice(VALUES)
    key = draw.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[key] = with_a_value_changed(value[key], draw)
    return value


@pytest.mark.parametrize("rounds", [150, pytest.param(2000, marks=pytest.mark.long)])
@pytest.mark.parametrize("name", SAMPLES)
def test_no_damage_causes_a_crash(name, rounds, tmp_path):
    draw, sample, refused = random.Random(rounds), SAMPLES[name], 0
    for _ in range(rounds):
        if sample.startswith(b"{") and draw.random() < 0.8:
            data = json.dumps(with_a_value_changed(json.loads(sample), draw)).encode()
        else:
            data = with_bytes_changed(sample, draw)
        (tmp_path / "damaged").write_bytes(data)
        try:
            report = check(tmp_path / "damaged", style="british")
        except InputError as error:
            assert error.file.endswith("damaged")
            refused += 1
            continue
        json.dumps(report.to_dict())
        if check(tmp_path / "damaged").valid:
            with suppress(InputError):
                load(tmp_path / "damaged").save(tmp_path / f"copy.{draw.choice(OUTPUTS)}")
    assert 0 < refused < rounds
