import contextlib
import json

import networkx as nx
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import dtrgraph as dg
from tests.support import EXAMPLES, findings, model


def branches(text):
    return f"tree:\n  decision: care\n  branches:\n    {text}\n"


def test_labels_stay_as_typed():
    graph = model(branches("{0: {}, no: , 010: {}, None: {}, 1.50: null}"))
    assert type(graph) is nx.MultiDiGraph
    assert [label for *_, label in graph.edges(data="label")] == ["0", "no", "010", "None", "1.50"]


def test_parameters_may_come_in_any_order_and_be_overridden():
    text = "parameters: {a: b * 2, b: {value: c + 1}, c: 10%}\n" + branches("x: {reward: a}")
    assert dg.solve(model(text)).value == 2.2
    assert dg.solve(model(text, c="1/2")).value == 3
    with pytest.raises(dg.InputError, match='no parameter "cc"'):
        dg.solve(model(text, cc=1))


ARGUMENTS = """
    parameters: {risk: 0.9, base: 0.1}
    objective: minimize
    tree:
      decision: care
      branches:
        a: {goto: course, with: {risk: 0.2}}
        b: {goto: course, with: {risk: 0.20}}
        c: {goto: course, with: {risk: base + 0.3}}
        d: {goto: course}
    subtrees:
      course:
        chance: event
        branches:
          "yes": {p: risk, goto: second}
          "no": {p: rest, goto: check-up}
      second: {chance: again, branches: {"yes": {p: risk / 2, reward: 100}, "no": {p: rest}}}
      check-up: {chance: visit, branches: {only: {p: 1}}}
"""


def test_a_subtree_has_one_copy_for_each_distinct_set_of_the_arguments_it_uses():
    graph = model(ARGUMENTS)
    names = [name for _, name in graph.nodes(data="name")]
    assert [names.count(name) for name in ("event", "again", "visit")] == [3, 3, 1]
    values = dg.solve(graph).decisions[0].values
    assert values == pytest.approx({"a": 2, "b": 2, "c": 8, "d": 40.5})


def test_a_subtree_that_calls_itself_with_new_arguments_is_a_cycle():
    text = """
        tree: {goto: s, with: {n: 1}}
        subtrees: {s: {decision: d, branches: {stop: {reward: n}, on: {goto: s, with: {n: n + 1}}}}}
    """
    assert len(findings(text, "cycle")) == 1


def test_null_is_a_declaration_with_no_keys():
    text = "rewards: {cost: null}\nregimes: ~\n" + branches("a: {reward: {cost: 2}}")
    assert dg.solve(model(text)).outcomes == {"cost": 2}


def test_no_break_spaces_are_spaces():
    assert dg.solve(model(branches("a b: {reward: 2}").replace(" ", "\xa0"))).value == 2


def test_aliases_and_merge_keys():
    text = branches("a: &one {reward: 1}\n    b: *one\n    c: {<<: *one, reward: 3}")
    assert dg.solve(model(text)).decisions[0].values == {"a": 1, "b": 1, "c": 3}


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(40))


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (branches("a:\n      rewrd: 1"), 5, 'Did you mean "reward"'),
        (branches("a: {}\n    a: {}"), 5, "given twice"),
        (branches("a: {reward: discount(1, 0.03, 2)}"), 4, "quotes"),
        (branches("a: {reward: {cost: 1,200}}"), 4, "no comma"),
        (branches("a:\n      reward: 1,200"), 4, "no comma"),
        (branches("a: {reward: }"), 4, "empty"),
        (branches("a: 5"), 4, "set of keys"),
        (branches("- a"), 3, "not a list"),
        (branches("a: {goto: nowhere}"), 4, "no subtree"),
        (branches("a: {with: {x: 1}}"), 4, "Add goto"),
        (branches("a: {chance: c, decision: d}"), 4, "not both"),
        (branches("a: {total: 3, chance: c}"), 4, "last branch"),
        (branches("a: {reward: cots}"), 4, "not defined"),
        (branches("a: {reward: rest}"), 4, "rest is a probability"),
        (branches("a: {reward: 1\n    b: {}"), 5, "begins on line 4"),
        (branches("a: {}\n\tb: {}"), 5, "spaces"),
        (branches("a: {}") + "---\nb: 1", 5, "second document"),
        ("parameters: {a: b, b: a}\n" + branches("x: {}"), 1, "through each other"),
        ("parameters: {inf: 3}\n" + branches("x: {}"), 1, "another name"),
        ("\nrewards: {a: {count: 1.5}}\n" + branches("x: {}"), 1, "whole number"),
        ("timeline: [a, [b, a]]\n" + branches("x: {}"), 1, "twice"),
        ("dtrgraph: 2\n" + branches("x: {}"), 1, "version"),
        ("title: x\ntre: {}", 2, 'Did you mean "tree"'),
        ("transitions: []\n" + branches("x: {}"), 1, "exactly one"),
        (ARGUMENTS.replace("{risk: 0.2}", "{rsik: 0.2}"), 6, 'Did you mean "risk"'),
        ("a: " + "[" * 5000, 1, "limit"),
        (BOMB, 19, "limit"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_bad_input_names_its_line_and_cause(text, line, said):
    with pytest.raises(dg.InputError, match=f"model.yaml, line {line}: .*{said}"):
        dg.audit(model(text))


def test_json_keeps_lines_whatever_its_strings_hold():
    awkward = 'a{": \\'
    tree = {"chance": "c", "branches": {awkward: {"p": 0.5}, "}😀": {"p": 1.5, "note": "\\"}}}
    text = json.dumps({"timeline": [["c"]], "tree": tree}, indent=1)
    (finding,) = findings(model(text, "model.json"), "probability-range")
    assert (finding.path, text.splitlines()[finding.line - 1].strip()) == (
        ["}😀"],
        '"}\\ud83d\\ude00": {',
    )
    line = 1 + text[: text.index('"note"')].count("\n")
    for spoilt, said in (("p", "given twice"), ("nte", "Did you mean")):
        with pytest.raises(dg.InputError, match=f"line {line}: .*{said}"):
            model(text.replace("note", spoilt), "model.json")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_as_editors_save_them(tmp_path, encoding):
    path = tmp_path / "model.yaml"
    path.write_bytes(branches("Opération 5 µg: {reward: 2}").replace("\n", "\r\n").encode(encoding))
    assert dg.solve(dg.load(path)).decisions[0].values == {"Opération 5 µg": 2}


SEEDS = [ARGUMENTS] + [
    (EXAMPLES / f"{n}.yaml").read_text("utf-8") for n in ("depression", "three-stages")
]
ODD = [None, "", "rest", "-1", "1e400", "nan", "a b", "0", True, [], {}, ["x"], {"x": []}, [[{}]]]


def slots(data):
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        yield from slots(data[key])


@given(st.sampled_from(SEEDS), st.randoms(use_true_random=False))
@settings(max_examples=300)
def test_a_spoilt_file_gives_an_audit_or_a_clean_refusal(text, random):
    document = yaml.load(text, yaml.CBaseLoader)
    for _ in range(random.randint(1, 2)):
        (holder, key), (other, other_key) = random.choices(list(slots(document)), k=2)
        holder[key] = json.loads(json.dumps(random.choice([random.choice(ODD), other[other_key]])))
    with contextlib.suppress(dg.InputError):
        graph = model(json.dumps(document), "model.json")
        if not dg.audit(graph).errors:
            assert json.dumps(dg.solve(graph).to_dict(), allow_nan=False)


def test_many_copies_of_a_large_subtree_are_refused_before_they_are_made():
    calls = {f"a{n}": {"goto": "s", "with": {"x": n}} for n in range(2000)}
    large = {"decision": "e", "branches": {f"b{n}": {"reward": "x"} for n in range(1000)}}
    with pytest.raises(dg.InputError, match="1,000,000 copied branches"):
        dg.load({"tree": {"decision": "d", "branches": calls}, "subtrees": {"s": large}})
