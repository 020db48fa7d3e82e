# What the planners of the simulated trial in smart.csv expected. Its figures are illustrative.
# Compare them with the patients:  dtrgraph audit smart-plan.yaml --data smart.csv
dtrgraph: 1
title: Depression care as planned (illustrative)
objective: maximize improvement
timeline: [first_line, responded, second_line]
rewards:
  improvement: {count: 1, unit: points}
tree:
  decision: first_line
  branches:
    therapy:
      chance: responded
      branches:
        "yes": {p: 0.6, reward: {improvement: 12}}
        "no": {p: rest, goto: next_step}
    medication:
      chance: responded
      branches:
        "yes": {p: 0.4, reward: {improvement: 12.5}}
        "no": {p: rest, goto: next_step}
subtrees:
  next_step:
    decision: second_line
    branches:
      switch: {reward: {improvement: 8}}
      augment: {reward: {improvement: 8.5}}
