# Two decisions, with a response seen between them. The best policy is worth 6.6.
dtrgraph: 1
title: A smaller reward now for a better state later
description: >
  Standard care gives a point at once and intensive care gives none. Intensive care is still the
  better start, because more patients respond to it.
objective: maximize
timeline: [first line, response, second line]

parameters:
  p_standard: {value: 0.25, description: Chance of a response to standard care}
  p_intensive: {value: 0.8, description: Chance of a response to intensive care}

rewards:
  early: {adds_to: score, count: 1}
  late: {adds_to: score, count: 1, includes: []}
  score: {unit: points, range: [0, 10]}

variables:
  response: {depends_on: [first line]}

regimes:
  standard throughout: {first line: standard, second line: continue}
  standard, then switch if needed:
    first line: standard
    second line: [{if: "response == 'no'", action: switch}, {action: continue}]

tree:
  decision: first line
  claim: 6.6
  branches:
    standard:
      reward: {early: 1}
      claim: 6.5
      chance: response
      branches:
        "yes": {p: p_standard, goto: responded}
        "no": {p: rest, goto: did not respond}
    intensive:
      reward: {early: 0}
      claim: 6.6
      chance: response
      branches:
        "yes": {p: p_intensive, goto: responded}
        "no": {p: rest, goto: did not respond}

subtrees:
  responded:
    decision: second line
    branches:
      continue: {reward: {late: 7}}
      switch: {reward: {late: 4}}
  did not respond:
    decision: second line
    branches:
      continue: {reward: {late: 3}}
      switch: {reward: {late: 5}}
