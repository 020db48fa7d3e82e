from dtrgraph.checks.causes import one_per_cause
from dtrgraph.checks.findings import Finding
from dtrgraph.checks.rule import Result, rule
from dtrgraph.checks.subject import Subject
from dtrgraph.model.wording import quoted


@rule(
    "cycle",
    area="structure",
    severity="error",
    title="No path leads back to where it has been",
    faulty="""
        tree: {goto: visit}
        subtrees:
          visit:
            decision: treatment
            branches:
              treat: {reward: 5}
              wait: {reward: 1, goto: visit}
    """,
    repair=("reward: 1, goto: visit", "reward: 1"),
)
def check(subject: Subject) -> Result:
    """Looks for a branch that leads back to a node earlier on its own path.

    Values are worked out from the last step backwards. A path that loops has no last step, so the
    model has no value. A problem that repeats is written as a transitions table with a horizon.
    """
    model, shape = subject.model, subject.model.shape

    def describe(edge: int) -> Finding:
        return subject.at_edge(
            edge,
            f"The branch {quoted(model.labels[edge])} of {model.where(shape.parent[edge])} leads "
            f"back to {quoted(model.names[shape.child[edge]])}, so this path never ends.",
            "End the path, or write the repeating part as a transitions table with a horizon.",
        )

    loops = [] if shape.is_acyclic else shape.walk.loops
    return Result(shape.size, one_per_cause(loops, lambda edge: shape.child[edge], describe))
