import json
import os
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder of other people's files, which the repository does not hold."""
    folder = os.environ.get("XWCP_SHARED")
    if not folder or not Path(folder).is_dir():
        pytest.skip("XWCP_SHARED does not name a folder of other people's puzzles and lists")
    return Path(folder)


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys):
    """Run a command line in this process."""
    from xwcp.cli.app import run

    def call(*arguments):
        status = run([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return call


def pytest_make_parametrize_id(val, argname):
    """A gzip or a zip holds the time, and workers must give a test one name whenever they start."""
    return argname if isinstance(val, bytes) else None
