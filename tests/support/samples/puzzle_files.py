"""One small puzzle, written out in each of the other programs' formats."""

import io
import json
import zipfile

import puz

IPUZ = {
    "version": "http://ipuz.org/v2",
    "kind": ["http://ipuz.org/crossword#1"],
    "dimensions": {"width": 3, "height": 3},
    "puzzle": [[1, 0, 2], [0, "#", 0], [3, 0, 0]],
    "solution": [["C", "A", "T"], ["O", "#", "O"], ["W", "E", "E"]],
    "clues": {"Across": [[1, "Pet"], [3, "Tiny"]], "Down": [[1, "Moo"], [2, "Digit"]]},
}

XD = """Title: Small


CAT
O#O
WEE


A1. Pet ~ CAT
A3. Tiny ~ WEE

D1. Moo ~ COW
D2. Digit ~ TOE
"""

JPZ = """<crossword-compiler xmlns="urn:any"><rectangular-puzzle>
<metadata><title>Small</title></metadata>
<crossword><grid width="3" height="3">
<cell x="1" y="1" solution="C" number="1"/><cell x="2" y="1" solution="A"/>
<cell x="3" y="1" solution="T" number="2"/>
<cell x="1" y="2" solution="O"/><cell x="2" y="2" type="block"/><cell x="3" y="2" solution="O"/>
<cell x="1" y="3" solution="W" number="3"/><cell x="2" y="3" solution="E"/>
<cell x="3" y="3" solution="E"/></grid>
<word id="a" x="1-3" y="1"/><word id="b" x="1-3" y="3"/>
<word id="c" x="1" y="1-3"/><word id="d" x="3" y="1-2"><cells x="3" y="3"/></word>
<clues><title>Across</title>
<clue word="a" number="1">Pet</clue><clue word="b" number="3">Tiny</clue></clues>
<clues><title>Down</title>
<clue word="c" number="1">Moo</clue><clue word="d" number="2">Digit</clue></clues>
</crossword></rectangular-puzzle></crossword-compiler>
"""


def ipuz_with(**changes):
    return json.dumps({**IPUZ, **changes})


def puz_with(**changes):
    puzzle = puz.Puzzle()
    puzzle.width = puzzle.height = 3
    puzzle.solution, puzzle.fill = "CATO.OWEE", "----.----"
    puzzle.clues = ["Pet", "Moo", "Digit", "Tiny"]
    vars(puzzle).update(changes)
    return puzzle.tobytes()


def zipped(text):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(zipfile.ZipInfo("puzzle.xml"), text, zipfile.ZIP_DEFLATED, 1)
    return data.getvalue()
