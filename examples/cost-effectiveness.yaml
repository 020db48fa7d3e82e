# Illustrative: the numbers are invented to be plausible. Do not use them to treat anyone.
dtrgraph: 1
title: Cost-effectiveness of care for sciatica (illustrative)
description: >
  An adult has had sciatica from a slipped disc for six weeks. Care starts with physiotherapy, a
  steroid injection or surgery, and those who are still in pain at month 3 may wait or have
  surgery then. Costs and quality-adjusted life years (QALYs) cover two years. The numbers are
  invented and are not clinical evidence.
objective: {cost: cost, effect: qaly, willingness_to_pay: wtp}
timeline: [first care, month 3, second care, year 2]
tie_margin: 50

parameters:
  wtp: {value: 30000, range: [0, 50000], unit: GBP per QALY, description: Willingness to pay}
  p_physio:
    description: Relief by month 3 with physiotherapy
    value: 0.4
    range: [0.3, 0.5]
    distribution: beta(40, 60)
  odds_ratio:
    description: Odds of relief with an injection, against physiotherapy
    value: 1.8
    range: [1.1, 2.9]
    distribution: lognormal(low=1.1, high=2.9)
  p_injection: logistic(logit(p_physio) + log(odds_ratio))
  p_recover:
    description: Recovery by year 2 without surgery, if still in pain at month 3
    value: 0.45
    range: [0.33, 0.57]
    distribution: beta(mean=0.45, se=0.06)
  result:
    description: Result of surgery at year 2
    distribution: dirichlet(well=160, in_pain=34, harmed=6)
  u_pain:
    description: Quality of life in pain
    value: 0.55
    range: [0.45, 0.65]
    distribution: beta(mean=0.55, se=0.05)
  u_well: {value: 0.85, description: Quality of life when well}
  u_harmed: {value: 0.4, description: Quality of life after lasting harm from surgery}
  c_physio: {value: 350, unit: GBP, description: A course of physiotherapy}
  c_injection:
    description: An injection under X-ray
    value: 1100
    unit: GBP
    range: [800, 1500]
    distribution: gamma(mean=1100, sd=180)
  c_surgery:
    description: Removal of the disc fragment
    value: 5200
    unit: GBP
    range: [4000, 6600]
    distribution: gamma(mean=5200, sd=650)
  c_pain: {value: 1200, unit: GBP, description: Care for lasting pain up to year 2}

scenarios:
  day-case surgery: {c_surgery: 0.6 * c_surgery}
  weak injection: {odds_ratio: 1.1}
  milder pain: {u_pain: 0.68, c_pain: 600}

rewards:
  treatment: {adds_to: cost, count: [1, 2]}
  lasting care: {adds_to: cost, count: [0, 1]}
  early: {adds_to: qaly, count: 1, description: The first 3 months}
  late: {adds_to: qaly, count: 1, description: The next 21 months}
  cost: {unit: GBP}
  qaly: {unit: QALY, range: [0, 2]}

variables:
  month 3: {depends_on: [first care]}

regimes:
  never operate: {first care: physiotherapy, second care: wait}

tree:
  decision: first care
  branches:
    physiotherapy:
      reward: {treatment: c_physio}
      goto: review
      with: {p_relief: p_physio}
    injection:
      reward: {treatment: c_injection}
      goto: review
      with: {p_relief: p_injection}
    surgery:
      reward: {treatment: c_surgery, early: u_well / 4}
      goto: operated

subtrees:
  review:
    chance: month 3
    branches:
      relief:
        p: p_relief
        reward: {early: (u_pain + u_well) / 8, late: 0.2 * u_pain + 1.55 * u_well}
      still in pain:
        p: rest
        reward: {early: u_pain / 4}
        decision: second care
        branches:
          wait:
            chance: year 2
            branches:
              well: {p: p_recover, reward: {late: 0.5 * u_pain + 1.25 * u_well}}
              in pain: {p: rest, reward: {late: 1.75 * u_pain, lasting care: c_pain}}
              harmed: {p: 0, reward: {late: 1.75 * u_harmed, lasting care: c_pain}}
          surgery:
            reward: {treatment: c_surgery}
            goto: operated
  operated:
    chance: year 2
    branches:
      well: {p: result.well, reward: {late: 1.75 * u_well}}
      in pain: {p: result.in_pain, reward: {late: 1.75 * u_pain, lasting care: c_pain}}
      harmed: {p: result.harmed, reward: {late: 1.75 * u_harmed, lasting care: c_pain}}
