number: 2
minutes: 12
# What stood at each position in progress of format 1. It never changes.
format1:
  claim-done: [changes, stops, asks-again]
  no-call: [nothing, model-deleted, harness-deleted]
  dropped-result: [read-once, in-workspace, other-blocks]
  turn-or-step: [three-turns, three-steps, two-steps]
