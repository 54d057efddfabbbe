number: 4
minutes: 12
# What stood at each position in progress of format 1. It never changes.
format1:
  changed-digit: [digit, block, almost-all]
  costliest: [last, after-midnight, same]
  full-hit: [nothing, whole, short-note]
  cheapest-order: [question-first, either, report-first]
  long-break: [expired, wait, harder]
