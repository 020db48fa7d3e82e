# The disease is drawn first, as clinicians think of it, and marked hidden, so no decision sees it.
# Illustrative: the numbers are invented to be plausible. Do not use them to treat anyone.
dtrgraph: 1
title: Test, treat or wait for suspected deep vein thrombosis (illustrative)
description: >
  A patient with a swollen leg may be anticoagulated at once, sent home, or scanned first. The
  outcome is a score for health over the next year, from 0 to 100. The numbers are invented and
  are not clinical evidence.
timeline: [strategy, scan, treatment, thrombosis]

parameters:
  prevalence:
    description: Thrombosis among patients like this one
    value: 0.2
    range: [0.1, 0.35]
    distribution: beta(40, 160)
    source: Invented for this example
  sensitivity:
    description: Positive scans among patients with thrombosis
    value: 0.9
    range: [0.82, 0.96]
    distribution: beta(90, 10)
    source: Invented for this example
  specificity:
    description: Negative scans among patients without it
    value: 0.85
    range: [0.78, 0.92]
    distribution: beta(85, 15)
    source: Invented for this example
  scan_burden:
    description: Delay and inconvenience of the scan
    value: 0.5
    unit: points
    range: [0.2, 1]
    source: Invented for this example

rewards:
  health: {adds_to: score, count: 1}
  burden: {adds_to: score, count: [0, 1]}
  score: {unit: points, range: [0, 100]}

variables:
  thrombosis: {hidden: true, depends_on: [], unaffected_by: [strategy]}
  scan: {depends_on: [thrombosis]}

regimes:
  follow the scan:
    strategy: scan first
    treatment: [{if: scan == 'positive', action: anticoagulate}, {action: send home}]
  treat everyone: {strategy: no scan, treatment: anticoagulate}
  treat nobody: {strategy: no scan, treatment: send home}

tree:
  decision: strategy
  branches:
    scan first:
      reward: {burden: -scan_burden}
      chance: thrombosis
      branches:
        present:
          p: prevalence
          chance: scan
          branches:
            positive: {p: sensitivity, goto: with thrombosis}
            negative: {p: rest, goto: with thrombosis}
        absent:
          p: rest
          chance: scan
          branches:
            positive: {p: rest, goto: without thrombosis}
            negative: {p: specificity, goto: without thrombosis}
    no scan:
      chance: thrombosis
      branches:
        present: {p: prevalence, goto: with thrombosis}
        absent: {p: rest, goto: without thrombosis}

subtrees:
  with thrombosis:
    decision: treatment
    branches:
      anticoagulate: {reward: {health: 90}}
      send home: {reward: {health: 60}}
  without thrombosis:
    decision: treatment
    branches:
      anticoagulate: {reward: {health: 94}}
      send home: {reward: {health: 100}}
