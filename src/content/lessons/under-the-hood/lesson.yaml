number: 10
minutes: 12
# What stood at each position in progress of format 1. It never changes.
format1:
  where-click: [screen, screen-and-log, everywhere]
  skill-sent: [name, whole-page, changes-model]
  in-the-log: [yes, on-screen, in-context]
  connected: [result, definition, config]
