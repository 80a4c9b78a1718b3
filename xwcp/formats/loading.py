"""Opens a puzzle file of any format that we read. Its content tells which, not its name."""


from xwcp.core.errors import InputError
from xwcp.core.files import FilePath, name_of, parse_json, read_bytes
from xwcp.core.limits import MAX_PUZZLE_BYTES
from xwcp.core.puzzle import Puzzle
from xwcp.formats.common import Reading
from xwcp.formats.native_reading import read_native
from xwcp.formats.nodes import Node
from xwcp.formats.pattern import read_pattern


def load_puzzle(path: FilePath, format: str | None = None) -> Puzzle:
    """The puzzle in a file ("-" is standard input), or the first of its versions. Unchecked."""
    return read_file(path, format)[0].puzzle


def read_file(path: FilePath, format: str | None = None) -> list[Reading]:
    """Every puzzle in a file, unchecked."""
    text = read_bytes(path, MAX_PUZZLE_BYTES).decode("utf-8-sig", "replace")
    try:
        if text.lstrip().startswith("{"):
            return read_native(Node(parse_json(text, "")))
        return [Reading(read_pattern(text))]
    except InputError as error:
        raise InputError(error.problem, name_of(path), error.line) from None
