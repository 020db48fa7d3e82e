import numpy as np

from dtrgraph.checks.causes import one_per_cause
from dtrgraph.checks.findings import Finding
from dtrgraph.checks.rule import Result, rule
from dtrgraph.checks.subject import Subject
from dtrgraph.induction.shape import CHANCE
from dtrgraph.model.wording import quoted_list


@rule(
    "probability-missing",
    area="probabilities",
    severity="error",
    title="Every chance outcome has a probability",
    unit="chance node",
    faulty="""
        tree:
          chance: response
          branches:
            "yes": {p: 0.3, reward: 8}
            "no": {reward: 2}
    """,
    repair=("{reward: 2}", "{p: rest, reward: 2}"),
)
def check(subject: Subject) -> Result:
    """Looks for a branch of a chance node that has no p, and for two branches that both say rest.

    A blank could mean zero, the remainder or an oversight, so nothing is guessed.
    """
    model, shape = subject.model, subject.model.shape
    blank = np.zeros(len(model.edges), bool)
    unknown = np.flatnonzero(shape.is_draw & np.isnan(model.base.p[:, 0]) & ~model.is_rest)
    blank[[edge for edge in unknown.tolist() if model.p.typed[edge] is None]] = True
    rests = shape.per_node(np.add, (model.is_rest & shape.is_draw).astype(int))

    def describe(node: int) -> Finding:
        marked = blank if blank[shape.branches(node)].any() else model.is_rest
        labels = quoted_list(model.labels[e] for e in shape.branches(node) if marked[e])
        if marked is blank:
            message = f"At {model.where(node)}, there is no probability for {labels}."
        else:
            message = f"At {model.where(node)}, {labels} each take the rest of the probability."
        return subject.at_node(node, message, "Give each branch a p. One of them may be p: rest.")

    faulty = shape.in_file_order(shape.per_node(np.logical_or, blank) | (rests > 1))
    return Result(
        int((shape.kind == CHANCE).sum()), one_per_cause(faulty, subject.origin, describe)
    )
