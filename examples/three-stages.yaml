# Three decisions as a table of stages and states. The best policy is worth 9.125.
dtrgraph: 1
title: Three stages, with a reward at each
description: >
  Stepping up costs a point at the second stage and makes the good state more likely. At the last
  stage it pays only for patients who are still in the poor state.
objective: maximize
start: baseline

rewards:
  reward: {unit: points, count: 3, range: [0, 12]}

variables:
  L2: {depends_on: [A1]}
  L3: {depends_on: [L2, A2]}

regimes:
  never step up: {A1: maintain, A2: maintain, A3: maintain}
  always step up: {A1: step up, A2: step up, A3: step up}

transitions:
  - {stage: 1, state: baseline, action: maintain, next: good, p: 0.2, reward: 0}
  - {stage: 1, state: baseline, action: maintain, next: poor, p: 0.8, reward: 0}
  - {stage: 1, state: baseline, action: step up, next: good, p: 0.75, reward: 1}
  - {stage: 1, state: baseline, action: step up, next: poor, p: 0.25, reward: 1}

  - {stage: 2, state: good, action: maintain, next: good, p: 0.5, reward: 2}
  - {stage: 2, state: good, action: maintain, next: poor, p: 0.5, reward: 2}
  - {stage: 2, state: good, action: step up, next: good, p: 0.9, reward: 1}
  - {stage: 2, state: good, action: step up, next: poor, p: 0.1, reward: 1}
  - {stage: 2, state: poor, action: maintain, next: good, p: 0.25, reward: 1}
  - {stage: 2, state: poor, action: maintain, next: poor, p: 0.75, reward: 1}
  - {stage: 2, state: poor, action: step up, next: good, p: 0.8, reward: 0}
  - {stage: 2, state: poor, action: step up, next: poor, p: 0.2, reward: 0}

  - {stage: 3, state: good, action: maintain, reward: 8}
  - {stage: 3, state: good, action: step up, reward: 6}
  - {stage: 3, state: poor, action: maintain, reward: 2}
  - {stage: 3, state: poor, action: step up, reward: 3}
