number: 3
minutes: 12
