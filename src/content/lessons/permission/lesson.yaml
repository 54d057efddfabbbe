number: 5
minutes: 12
# What stood at each position in progress of format 1. It never changes.
format1:
  after-allow: [fixed, changed, tried]
  failed-edit: [changed, unchanged, closest]
  circles: [searches, test-and-edit, reads]
  tests-pass: [nothing, ask-agent, diff]
