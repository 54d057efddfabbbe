number: 3
minutes: 12
# What stood at each position in progress of format 1. It never changes.
format1:
  total-sent: [thousands, tens-of-thousands, hundreds-of-thousands]
  context-size: [latest, everything, typed]
  three-reads: [three, none, one]
  long-file: [end, start, no-difference]
