import tomllib

from tests.support import ROOT


def test_the_wheel_lists_every_package():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    folders = [path.parent.relative_to(ROOT) for path in (ROOT / "dtrgraph").rglob("*.py")]
    packages = {".".join(folder.parts) for folder in folders} | {"dtrgraph.templates"}
    assert set(project["tool"]["setuptools"]["packages"]) == packages
