number: 4
minutes: 12
