number: 1
minutes: 12
