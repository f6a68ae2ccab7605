import pytest

from tests.example.scratch import ScratchCopy


@pytest.fixture(scope="session")
def example(tmp_path_factory):
    return ScratchCopy(tmp_path_factory.mktemp("example"))
