import pytest
from click.testing import CliRunner
from hypothesis import settings

from dtrgraph.cli.main import cli

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def run():
    """Run the command in this process. A traceback fails the test."""

    def run(*arguments):
        return CliRunner().invoke(cli, [str(each) for each in arguments], catch_exceptions=False)

    return run
