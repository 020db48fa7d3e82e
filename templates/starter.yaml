# A decision model for dtrgraph. Put your own names and numbers in place of these, then run:
#
#   dtrgraph audit FILE     to look for mistakes
#   dtrgraph report FILE    to write the report as HTML and PDF
#
# Indent with spaces. Only `tree` is required: the rest lets the audit find more.
dtrgraph: 1
title: Operate now, or try medicine first
description: A made-up example, to be replaced by your own problem.

# maximize or minimize. With several outcomes, weigh them: maximize 30000 * qaly - cost
objective: maximize

# The order in which things are decided or become known. The audit checks that no decision uses
# anything that comes after it.
timeline: [first treatment, response, second treatment]

# Named numbers. Wherever a number goes you may write a name, 12%, 1/3 or 1 - p_medicine.
# With a range, the report says whether the choice changes within it.
parameters:
  p_surgery: {value: 0.85, range: [0.8, 0.9], source: Say where the number came from}
  p_medicine: {value: 0.6, range: [0.5, 0.7], source: Say where the number came from}

# The parts of the outcome. `count` is how often each path must carry a part, so that nothing is
# counted twice or forgotten. `includes` lists any other parts that it already contains.
rewards:
  health: {adds_to: qaly, count: 1, includes: []}
  operation: {adds_to: qaly, count: [0, 1]}
  qaly: {unit: QALYs, range: [0, 10]}

# What each chance event depends on. The audit checks that its probabilities vary with nothing else.
variables:
  response: {depends_on: [first treatment]}

# Policies to compare with the best one.
regimes:
  always operate: {first treatment: surgery}
  never operate: {first treatment: medicine, second treatment: carry on}

# A node is `decision: NAME` or `chance: NAME`, with its `branches`. A branch may have:
#   p        its probability, under a chance node; `rest` takes what remains
#   reward   what this branch adds, and not the total so far
#   decision or chance, with branches, for what follows; without one, the path ends
tree:
  decision: first treatment
  branches:
    surgery:
      reward: {operation: -1.5}
      chance: response
      branches:
        cured: {p: p_surgery, reward: {health: 9}}
        not cured: {p: rest, reward: {health: 4}}
    medicine:
      chance: response
      branches:
        cured: {p: p_medicine, reward: {health: 9}}
        not cured:
          p: rest
          decision: second treatment
          branches:
            late surgery: {reward: {operation: -1.5, health: 7}}
            carry on: {reward: {health: 4}}
