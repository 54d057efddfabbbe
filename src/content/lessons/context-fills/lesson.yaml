number: 6
minutes: 12
