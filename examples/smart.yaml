# A sequential multiple-assignment randomised trial (SMART). The patients are simulated by
# dtrgraph.learning.simulated.simulate_smart(), whose true cut-points are 22 and 0.6.
dtrgraph: 1
title: Depression SMART (simulated)
description: >
  An illustration with simulated patients, which supports no clinical claim. All are randomised to
  medication or therapy. Those who have not responded by week 8 are randomised again, to switch or
  to augment. The outcome is the fall in a symptom score by week 16.
data: smart.csv
id: patient
stages:
  - observed: [age, severity]
    action: first_line
    actions: {therapy: 0.5, medication: 0.5}
    adjust: age
    tailor: severity
  - observed: [responded, adherence]
    eligible: responded == 'no'
    action: second_line
    actions: {switch: 0.5, augment: 0.5}
    adjust: age + first_line * severity
    tailor: adherence
    reward: improvement
regimes:
  guideline:
    first_line: [{if: severity >= 20, action: medication}, {action: therapy}]
    second_line: switch
