import pytest
from support.web.routes import serving


@pytest.fixture(scope="package")
def client():
    with serving() as client:
        yield client


@pytest.fixture(scope="package")
def puzzle(client):
    return client.make()["puzzle"]
