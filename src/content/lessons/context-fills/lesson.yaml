number: 6
minutes: 12
# What stood at each position in progress of format 1. It never changes.
format1:
  left-out: [recall, file, scroll]
  one-more-question: [continue, compact, restart]
  one-more-line: [price, tools, limit]
  bill-rises: [old-history, summary, short-requests]
