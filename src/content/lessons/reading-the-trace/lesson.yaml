number: 7
minutes: 12
