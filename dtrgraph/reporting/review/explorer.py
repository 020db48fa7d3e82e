"""Everything that the HTML report's script shows. Python works it out; the script only reads it."""

from __future__ import annotations

import json
import zlib
from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path
from typing import Any, get_args

import numpy as np

from dtrgraph.induction.measure import measure
from dtrgraph.induction.timeline import Timeline
from dtrgraph.model.builder import collector_paused
from dtrgraph.model.expressions import names_in
from dtrgraph.model.review import FiledReview, Verdict
from dtrgraph.model.wording import printable
from dtrgraph.reporting.anchors import finding_id
from dtrgraph.reporting.review.columns import Columns, Excerpt
from dtrgraph.reporting.review.record import DISCLAIMER
from dtrgraph.reporting.review.reviewed import Reviewed
from dtrgraph.reporting.review.what_if import sliders

_MOST_BRANCHES = 150_000
_MOST_BYTES = 7_500_000  # so that a report stays under the 10 MB that e-mail allows


def explorer_data(reviewed: Reviewed, reviews: Sequence[FiledReview] = ()) -> str:
    """JSON, deflated and in base64, so that it is small and no label can end its script element."""
    most = min(_MOST_BRANCHES, len(reviewed.source.model.edges) if reviewed.source else 0)
    with collector_paused():
        while len(packed := _packed(reviewed, reviews, most)) > _MOST_BYTES and most:
            most = int(0.9 * most * _MOST_BYTES / len(packed))
    return packed


def _packed(reviewed: Reviewed, reviews: Sequence[FiledReview], most: int) -> str:
    declared, source = reviewed.subject.declared, reviewed.source
    data = {
        "title": declared.title,
        "stem": Path(declared.file or "model").stem,
        "contentHash": reviewed.content_hash,
        "disclaimer": DISCLAIMER,
        "verdicts": [verdict for verdict in get_args(Verdict) if verdict],
        "tree": _tree(reviewed, Excerpt(source, most), reviews) if source else None,
    }
    text = json.dumps(data, allow_nan=False, separators=(",", ":"))
    return b64encode(zlib.compress(text.encode(), 5)).decode()


def _tree(reviewed: Reviewed, excerpt: Excerpt, reviews: Sequence[FiledReview]) -> Columns:
    assert reviewed.identity
    source = excerpt.source
    model, rollback = source.model, source.rollback
    amounts = model.ledger.amounts.evaluate(model.declared.parameters.values)[:, 0]
    base = excerpt.inputs(model.base.p[:, 0], model.base.reward[:, 0], amounts)
    tree = excerpt.structure()
    for column in ("name", "label"):
        tree[column] = list(map(printable, tree[column]))
    prints = zip(excerpt.of_nodes(reviewed.identity.fingerprints), tree["degree"], strict=True)
    return tree | {
        "key": excerpt.of_nodes(reviewed.identity.keys),
        "fingerprint": [fingerprint if degree else "" for fingerprint, degree in prints],
        "measure": measure(model)._asdict(),
        "remarks": [*source.remarks, *filter(None, [_summary_note(reviewed)])],
        "given": list(model.given.items()),
        "timing": _timing(reviewed, excerpt),
        "sources": _sources(excerpt),
        "findings": _findings(reviewed, excerpt),
        "comments": _comments(reviewed, excerpt, reviews),
        "solved": rollback is not None,
        "base": base
        | (excerpt.results(rollback) | excerpt.prospects(rollback) if rollback else {}),
        "whatIf": sliders(reviewed.subject, excerpt) if rollback and reviewed.is_model else None,
    }


def _summary_note(reviewed: Reviewed) -> str:
    if reviewed.is_model or not reviewed.source:
        return ""
    own = reviewed.source.model.graph.graph.get("summary", "")
    return f"{own} Its values are fitted to these patients, so they flatter the rule.".strip()


def _timing(reviewed: Reviewed, excerpt: Excerpt) -> Columns | None:
    """An `early` chance node is unknown at any node whose `time` is before its own."""
    model = excerpt.model
    if not reviewed.is_model or not model.declared.timeline or not model.shape.is_acyclic:
        return None
    timeline = reviewed.subject.timeline
    if model is not reviewed.subject.model:
        timeline = Timeline(model, timeline)
    early = (timeline.early & timeline.placed).astype(np.int8)
    return {"time": timeline.time[excerpt.nodes].tolist(), "early": early[excerpt.nodes].tolist()}


def _sources(excerpt: Excerpt) -> dict[str, list[list[str]]]:
    """For each expression on a branch, the parameters that it reads, each with its source."""
    model = excerpt.model
    parameters = model.declared.parameters.by_name
    return {
        text: [[name, parameters[name].source] for name in names_in(text) if name in parameters]
        for text in (*model.p.expressions, *model.ledger.amounts.expressions)
    }


def _findings(reviewed: Reviewed, excerpt: Excerpt) -> list[dict[str, Any]]:
    audit = reviewed.subject.audit
    return [
        {
            "number": mark.number,
            "id": finding_id(mark.number),
            "severity": "note" if finding.waiver else finding.severity,
            "message": finding.message,
            "nodes": [excerpt.node_at[node] for node in mark.nodes if node in excerpt.node_at],
            "edges": [excerpt.edge_at[edge] for edge in mark.edges if edge in excerpt.edge_at],
        }
        for mark in excerpt.source.marks
        for finding in [audit.findings[mark.number - 1]]
    ]


def _comments(
    reviewed: Reviewed, excerpt: Excerpt, reviews: Sequence[FiledReview]
) -> list[dict[str, Any]]:
    return [
        {"node": at, "by": review.reviewer, "text": each.text, "stale": reviewed.is_stale(review)}
        for review in (filed.review for filed in reviews)
        for each in review.comments
        if (at := excerpt.node_at.get(reviewed.node_of.get(each.node, -1))) is not None
    ]
