"""A model with a hidden variable. After a positive test, 18 of 26 are ill."""

SCREENING = """
    timeline: [result, care, state]
    tie_margin: 5
    variables: {state: {hidden: true}}
    parameters:
      prevalence: {value: 0.2, range: [0.1, 0.3], source: A survey}
    tree:
      chance: state
      branches:
        ill: {p: prevalence, goto: test, with: {hit: 0.9, treated: 9, untreated: 2}}
        well: {p: rest, goto: test, with: {hit: 0.1, treated: 8, untreated: 10}}
    subtrees:
      test:
        chance: result
        branches:
          negative: {p: rest, goto: care, with: {treated: treated, untreated: untreated}}
          positive: {p: hit, goto: care, with: {treated: treated, untreated: untreated}}
      care:
        decision: care
        branches: {treat: {reward: treated}, wait: {reward: untreated}}
"""
