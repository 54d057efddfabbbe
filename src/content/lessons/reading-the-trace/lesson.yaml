number: 7
minutes: 12
# What stood at each position in progress of format 1. It never changes.
format1:
  files-opened: [all, code, fewer-than-half]
  proof: [thinking, output, completed]
  figures-line: [last-request, cache-answered, tool-time]
