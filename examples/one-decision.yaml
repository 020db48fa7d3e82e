# One decision, taken after a baseline history is seen. The best policy is worth 5.4.
dtrgraph: 1
title: One decision that depends on the baseline history
description: >
  Treatment suits patients at low risk and observation suits those at high risk, so a policy that
  reads the history does better than giving everyone the same.
objective: maximize
timeline: [risk, care]

rewards:
  benefit: {unit: points, count: 1, range: [0, 10]}

variables:
  risk: {depends_on: []}

regimes:
  treat everyone: {care: treat}
  observe everyone: {care: observe}

tree:
  chance: risk
  claim: 5.4
  branches:
    low:
      p: 0.6
      decision: care
      branches:
        observe: {reward: {benefit: 2}}
        treat: {reward: {benefit: 5}}
    high:
      p: 0.4
      decision: care
      branches:
        observe: {reward: {benefit: 6}}
        treat: {reward: {benefit: 4}}
