"""A file with `stages`: a study, and the table of patients that it names."""

from __future__ import annotations

import ast
import graphlib
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from dtrgraph.formats.patient_rows import read_records
from dtrgraph.formats.stage_keys import read_expression, read_model, read_stage
from dtrgraph.model import fields, limits, schema, study_schema
from dtrgraph.model.declarations import attributes_of, read_declarations
from dtrgraph.model.errors import InputError, Place, at, nearest
from dtrgraph.model.expressions import parse, parse_condition, spell
from dtrgraph.model.regimes import Regime
from dtrgraph.model.study import MissingPolicy, Records, Stage, Study
from dtrgraph.model.wording import quoted

MOST_DERIVATIONS = 50


def read_study(
    document: fields.Fields,
    folder: Path,
    hashes: dict[str, str],
    overrides: Mapping[str, Any],
    data: Any,
) -> Study:
    """Read a study. `data`, a DataFrame or a path, replaces the file's own."""
    fields.check_keys(document, schema.keys(study_schema.StudyFile))
    typed = _read_keys(document, overrides)
    if data is None:
        if not (name := fields.text(document, "data")):
            raise InputError("The study names no data.", "Add a line such as data: trial.csv.")
        data = folder / name
    sheet = fields.text(document, "sheet") or None
    columns = _certain_columns(typed)  # one that is absent is reported later, with its line
    actions = columns & {stage.action for stage in typed.stages}
    records, read = read_records(data, typed, sorted(actions), sorted(columns - actions), sheet)
    if not len(records.frame):
        raise InputError("The data hold no patients.", "Add rows.", Place(records.file))
    declared = replace(typed.declared, inputs=hashes | read)
    return _bound(replace(typed, records=records, declared=declared))


def with_model(study: Study, model: Any) -> Study:
    """A study with another Q-model at every stage, if one is given."""
    stages = [replace(s, model=read_model({"model": model}, s.model)) for s in study.stages]
    _check_models(study := replace(study, stages=tuple(stages)))
    return study


def _read_keys(document: fields.Fields, overrides: Mapping[str, Any]) -> Study:
    """The study as typed, before its names are looked for in the data."""
    declared = read_declarations({**attributes_of(document), "overrides": overrides})
    model = read_model(document, "linear")
    with fields.reading(document, "stages") as entries:
        stages = tuple(
            read_stage(index, entry, model, declared.parameters)
            for index, entry in enumerate(fields.as_list(entries))
        )
        _check_stages(stages)
    derived = fields.mapping(document, "derived")
    study = Study(
        declared,
        stages,
        Records(pd.DataFrame()),
        id=fields.text(document, "id"),
        weight=fields.text(document, "weight"),
        cluster=fields.text(document, "cluster"),
        long=_read_long(document),
        categorical=fields.texts(document, "categorical"),
        missing=_read_missing(fields.mapping(document, "missing")),
        derived={str(name): _read_derived(derived, name) for name in derived},
        dates={
            name: fields.as_text(value, "Each date's column")
            for name, value, _ in fields.entries(fields.mapping(document, "dates"))
        },
        derived_places={name: place for name, _, place in fields.entries(derived)},
    )
    _check_objective(study)
    _check_models(study)
    return study


def _check_stages(stages: tuple[Stage, ...]) -> None:
    if not any(stage.reward for stage in stages):
        remedy = "List the stages, and give one a reward: the outcome's column."
        raise InputError("No stage has a reward.", remedy)
    for stage in stages:
        if any(stage.action == earlier.action for earlier in stages[: stage.index]):
            raise InputError(
                f"Two stages have the action {quoted(stage.action)}.",
                "Give each its own column. In long data they are named like dose_1 and dose_2.",
                stage.place(),
            )


def _check_objective(study: Study) -> None:
    objective = study.declared.objective
    rewards = [stage.reward for stage in study.stages if stage.reward]
    if objective.formula not in ("", "reward") and [objective.formula] != rewards:
        raise InputError(
            f"A study's outcome is the sum of its rewards, not {quoted(objective.formula)}.",
            "Write only maximize or minimize here, and put the expression under reward.",
            objective.place,
        )


def _check_models(study: Study) -> None:
    for stage in study.stages:
        if study.tabular and stage.model not in ("linear", "logistic"):
            cause = "A study with no adjust or tailor is tabular, so this model has no terms."
            raise InputError(cause, "Name the terms, or remove the model.", stage.place("model"))


def _read_derived(section: fields.Fields, name: str) -> str:
    if not (text := read_expression(section, name)):
        cause, place = (
            f"The derived column {quoted(name)} is empty.",
            fields.place_of(section, name),
        )
        raise InputError(cause, "Give an expression such as after - before.", place)
    return text


def _read_long(document: fields.Fields) -> str:
    if not (body := fields.mapping(document, "long")):
        return ""
    fields.check_keys(body, schema.keys(study_schema.Long), required=["stage"])
    if not fields.text(document, "id"):
        remedy = "Add a line such as id: patient."
        raise InputError("Long data need an id.", remedy, fields.place_of(document, "long"))
    return fields.text(body, "stage")


def _read_missing(section: fields.Fields) -> dict[str, MissingPolicy]:
    policies = {}
    for name, value, place in fields.entries(section):
        with at(place):
            if isinstance(value, Mapping):
                fields.check_keys(value, schema.keys(study_schema.Fill), required=["fill"])
                policies[name] = MissingPolicy("fill", fields.text(value, "fill"), place)
            elif value in ("drop", "own-level"):
                policies[name] = MissingPolicy(value, place=place)
            else:
                cause = f"{quoted(str(value))} is not a way to treat missing values."
                raise InputError(cause, "Write drop, own-level or {fill: value}.")
    return policies


def _mentions(study: Study) -> Iterator[tuple[Collection[str], Place]]:
    """The names that the file reads, apart from those in regimes and fills."""
    place = study.declared.place
    for key in ("id", "weight", "cluster"):
        yield [name for name in [getattr(study, key)] if name], place(key)
    yield study.categorical, place("categorical")
    yield [*study.dates, *study.dates.values()], place("dates")
    for name, policy in study.missing.items():
        yield [name], policy.place
    for name, text in study.derived.items():
        yield parse(text).names, study.derived_places[name]
    for stage in study.stages:
        yield [stage.action], stage.place()
        yield stage.observed, stage.place("observed")
        for use in (*stage.uses_before(), *stage.uses_after()):
            yield use.names, use.place


def _certain_columns(study: Study) -> set[str]:
    """The names that must be in the data. A bare word after `==` may be a label instead."""
    texts = [*study.derived.values()]
    for stage in study.stages:
        texts += [stage.eligible, stage.reward, *(offer.condition for offer in stage.offers)]
        texts += [event.condition for event in (stage.lost, stage.ends) if event]
    maybe_labels = {
        left.id
        for text in filter(None, texts)
        for left, right in parse(text).matches()
        if isinstance(left, ast.Name) and isinstance(right, ast.Name)
    }
    listed = {name for stage in study.stages for name in (stage.action, *stage.observed)}
    names = {name for names, _ in _mentions(study) for name in names} - (maybe_labels - listed)
    return names - study.derived.keys() - study.declared.parameters.by_name.keys()


def _bound(study: Study) -> Study:
    """The study once each name is known to be a column, a parameter or a label."""
    known = [*map(str, study.records.frame.columns), *study.derived]
    _check_clashes(study)
    known += study.declared.parameters.by_name

    def bound(text: str, place: Place) -> str:
        with at(place):
            return text and parse_condition(text, known).text

    derived = {
        name: bound(text, study.derived_places[name]) for name, text in study.derived.items()
    }
    regimes = {
        name: _bound_regime(regime, study, bound) for name, regime in study.declared.regimes.items()
    }
    study = replace(
        study,
        stages=tuple(_bound_stage(stage, bound) for stage in study.stages),
        derived=derived,
        missing={name: _bound_fill(policy, known) for name, policy in study.missing.items()},
        declared=replace(study.declared, regimes=regimes),
    )
    for names, place in _mentions(study):
        for name in names:
            if name not in known:
                raise InputError(f"There is no column {quoted(name)}.", nearest(name, known), place)
    return replace(study, derived={name: derived[name] for name in _derivation_order(study)})


def _check_clashes(study: Study) -> None:
    for name, parameter in study.declared.parameters.by_name.items():
        if study.is_column(name):
            cause = f"{quoted(name)} is both a parameter and a column."
            raise InputError(cause, "Rename the parameter.", parameter.place)
    for name, place in study.derived_places.items():
        if name in study.records.frame.columns:
            cause = f"{quoted(name)} is derived, and is in the data as well."
            raise InputError(cause, "Give the derived column another name.", place)


def _bound_stage(stage: Stage, bound: Any) -> Stage:
    def event(key: str) -> Any:
        own = getattr(stage, key)
        return own and replace(own, condition=bound(own.condition, stage.place(key)))

    return replace(
        stage,
        eligible=bound(stage.eligible, stage.place("eligible")),
        reward=bound(stage.reward, stage.place("reward")),
        offers=tuple(replace(o, condition=bound(o.condition, o.place)) for o in stage.offers),
        lost=event("lost"),
        ends=event("ends"),
    )


def _bound_regime(regime: Regime, study: Study, bound: Any) -> Regime:
    actions = [stage.action for stage in study.stages]
    cases = {}
    for name, own in regime.cases.items():
        if name not in actions:
            cause = f"The regime {quoted(regime.name)} names {quoted(name)}, which is no action."
            raise InputError(cause, nearest(name, actions), own[0].place)
        cases[name] = tuple(replace(c, condition=bound(c.condition, c.place)) for c in own)
    return replace(regime, cases=cases)


def _bound_fill(policy: MissingPolicy, known: list[str]) -> MissingPolicy:
    """A fill as an expression. Words that name no column are a label."""
    if not (text := policy.fill):
        return policy
    if text in known:
        return replace(policy, fill=spell(text))
    words = text.replace("-", " ").replace("/", " ").split()
    if all(word.isidentifier() and word not in known for word in words):
        return replace(policy, fill=f"'{text}'")
    with at(policy.place):
        return replace(policy, fill=parse_condition(text, known).text)


def _derivation_order(study: Study) -> list[str]:
    needs = {name: study.inputs_of(name) for name in (*study.derived, *study.missing)}
    try:
        order = list(graphlib.TopologicalSorter(needs).static_order())
    except graphlib.CycleError as error:
        circle = error.args[1]
        raise InputError(
            f"Columns are derived or filled from each other: {' → '.join(circle)}.",
            "Base one of them on the data alone.",
            study.derived_places.get(circle[0]) or study.missing[circle[0]].place,
        ) from None
    depth: dict[str, int] = {}
    for name in order:
        depth[name] = 1 + max((depth[each] for each in needs.get(name, ())), default=0)
    with at(study.declared.place("derived")):
        what = "columns derived one from another"
        limits.enforce(max(depth.values(), default=0), MOST_DERIVATIONS, what, "Use fewer steps.")
    return [name for name in order if name in study.derived]
