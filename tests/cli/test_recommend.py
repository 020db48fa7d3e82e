import json

import openpyxl
import pandas as pd
import pytest

from tests.learning.studies import RICH, rich
from tests.support import EXAMPLES


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rich().rename_axis("who").to_csv("trial.csv")
    (tmp_path / "study.json").write_text(json.dumps({**RICH, "data": "trial.csv", "id": "who"}))
    (tmp_path / "new.csv").write_text("Who,Age,Site\n007,75,n\n=1+1,120,s\n")
    return tmp_path


def test_it_prints_the_advice(run, folder):
    said = run("recommend", "study.json", "new.csv").stdout
    assert "007" in said and "age is outside the study's" in said
    assert "2 recommendations" in said
    rows = json.loads(run("recommend", "study.json", "new.csv", "--format", "json").stdout)
    assert [(r["who"], r["recommended"], r["q_add"]) for r in rows["recommendations"]] == [
        ("007", "b", None), ("=1+1", "b", None),
    ]  # fmt: skip


def test_it_writes_tables_in_which_text_is_no_formula(run, folder):
    outputs = ["-o", "out.csv", "-o", "out.xlsx", "-o", "out.parquet"]
    assert run("recommend", "study.json", "new.csv", *outputs, "--resamples", 20).exit_code == 0
    assert not any(line.startswith("=") for line in (folder / "out.csv").read_text().splitlines())
    assert openpyxl.load_workbook("out.xlsx").active["A3"].data_type == "s"
    assert pd.read_parquet("out.parquet").outside_support.tolist() == [False, True]


@pytest.mark.parametrize("output", ["new.csv", "trial.csv", "out.pdf"])
def test_it_never_writes_over_an_input_or_in_an_unknown_format(run, folder, output):
    assert run("recommend", "study.json", "new.csv", "-o", output).exit_code == 2


def test_a_faulty_study_or_a_model_advises_nobody(run, folder):
    rich().assign(who=1).to_csv("trial.csv", index=False)
    assert run("recommend", "study.json", "new.csv", "-o", "out.csv").exit_code == 1
    assert not (folder / "out.csv").exists()
    assert run("recommend", EXAMPLES / "two-stages.yaml", "new.csv").exit_code == 2
