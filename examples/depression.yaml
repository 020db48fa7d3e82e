# Illustrative: the numbers are invented to be plausible. Do not use them to treat anyone.
dtrgraph: 1
title: First and second treatment of major depression (illustrative)
description: >
  An adult with moderate depression starts sertraline or cognitive behavioural therapy (CBT), and
  is reviewed at week 12. The outcome is the number of weeks free of depression in the first year,
  less an allowance for the burden of treatment. The numbers are invented and are not clinical
  evidence.
objective: maximize
timeline: [first treatment, week 12, second treatment, week 52]
tie_margin: 0.5

parameters:
  p_sertraline:
    description: Response to sertraline by week 12
    value: 0.5
    range: [0.44, 0.56]
    distribution: beta(150, 150)
    source: Invented for this example
  p_cbt:
    description: Response to CBT by week 12
    value: 0.42
    range: [0.36, 0.48]
    distribution: beta(126, 174)
    source: Invented for this example
  p_augment:
    description: Remission after CBT is added to sertraline
    value: 0.46
    range: [0.38, 0.54]
    distribution: beta(69, 81)
    source: Invented for this example
  p_switch:
    description: Remission after a switch to bupropion
    value: 0.28
    range: [0.22, 0.34]
    distribution: beta(56, 144)
    source: Invented for this example
  drug_burden:
    description: Side effects of one course of a drug
    value: 1
    unit: weeks
    range: [0.5, 1.5]
    source: Invented for this example
  therapy_burden:
    description: Time and effort of one course of CBT
    value: 1.5
    unit: weeks
    range: [1, 2]
    source: Invented for this example

rewards:
  acute: {adds_to: weeks well, count: 1, description: Weeks free of depression up to week 12}
  later: {adds_to: weeks well, count: 1, includes: [], description: The same after week 12}
  burden: {adds_to: weeks well, count: 2, description: Burden of each stage's treatment}
  weeks well: {unit: weeks, range: [0, 52]}

variables:
  week 12: {depends_on: [first treatment]}
  week 52: {depends_on: [first treatment, week 12, second treatment]}

regimes:
  drugs only:
    first treatment: sertraline
    second treatment:
      - {if: "`week 12` == 'response'", action: continue sertraline}
      - {action: switch to bupropion}
  therapy only:
    first treatment: CBT
    second treatment:
      - {if: "`week 12` == 'response'", action: booster sessions}
      - {action: intensify CBT}

assumptions:
  - Every patient attends the review at week 12 and follows the treatment chosen there.
  - Both treatments can start at once. There is no waiting list for CBT.

tree:
  decision: first treatment
  branches:
    sertraline:
      reward: {burden: -drug_burden}
      chance: week 12
      branches:
        response:
          p: p_sertraline
          reward: {acute: 7}
          decision: second treatment
          branches:
            continue sertraline:
              reward: {burden: -drug_burden}
              chance: week 52
              branches:
                still well: {p: 0.78, reward: {later: 38}}
                relapse: {p: 0.22, reward: {later: 18}}
            taper and monitor:
              reward: {burden: 0}
              chance: week 52
              branches:
                still well: {p: 0.55, reward: {later: 38}}
                relapse: {p: 0.45, reward: {later: 18}}
        no response:
          p: rest
          reward: {acute: 2}
          decision: second treatment
          branches:
            add CBT:
              reward: {burden: -drug_burden - therapy_burden}
              chance: week 52
              branches:
                remission: {p: p_augment, reward: {later: 30}}
                no remission: {p: rest, reward: {later: 8}}
            switch to bupropion:
              reward: {burden: -drug_burden}
              chance: week 52
              branches:
                remission: {p: p_switch, reward: {later: 30}}
                no remission: {p: rest, reward: {later: 8}}
    CBT:
      reward: {burden: -therapy_burden}
      chance: week 12
      branches:
        response:
          p: p_cbt
          reward: {acute: 6}
          decision: second treatment
          branches:
            booster sessions:
              reward: {burden: -therapy_burden / 3}
              chance: week 52
              branches:
                still well: {p: 0.8, reward: {later: 38}}
                relapse: {p: 0.2, reward: {later: 18}}
            monitor only:
              reward: {burden: 0}
              chance: week 52
              branches:
                still well: {p: 0.69, reward: {later: 38}}
                relapse: {p: 0.31, reward: {later: 18}}
        no response:
          p: rest
          reward: {acute: 2}
          decision: second treatment
          branches:
            add sertraline:
              reward: {burden: -drug_burden - therapy_burden}
              chance: week 52
              branches:
                remission: {p: 0.43, reward: {later: 30}}
                no remission: {p: 0.57, reward: {later: 8}}
            intensify CBT:
              reward: {burden: -therapy_burden}
              chance: week 52
              branches:
                remission: {p: 0.27, reward: {later: 30}}
                no remission: {p: 0.73, reward: {later: 8}}
