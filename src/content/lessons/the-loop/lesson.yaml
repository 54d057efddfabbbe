number: 1
minutes: 12
# What stood at each position in progress of format 1. It never changes.
format1:
  sent-next: [file, file-and-sentence, everything]
  who-edited: [model, harness, provider]
  why-another-request: [size, permission, reply-ended]
