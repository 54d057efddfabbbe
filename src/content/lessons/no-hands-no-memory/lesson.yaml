number: 2
minutes: 12
