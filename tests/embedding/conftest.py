import shutil

import pytest

from tests.support import EXAMPLES


@pytest.fixture
def project(tmp_path):
    """Write files into a folder that holds the examples, and give the folder."""
    shutil.copytree(EXAMPLES, tmp_path / "examples")

    def project(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path

    return project
