import pytest
from support.commands import FILLED, GRID, WORDS


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """A working folder with the files that the quick command lines name."""
    for name, text in {"words.txt": WORDS, "grid.txt": GRID, "filled.txt": FILLED}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    return tmp_path
