number: 8
minutes: 15
# What stood at each position in progress of format 1. It never changes.
format1:
  typed-share: [hundredth, tenth, half]
  whom-to-trust: [agent, log, neither]
  compare-safely: [swap-logs, short-logs, figures]
