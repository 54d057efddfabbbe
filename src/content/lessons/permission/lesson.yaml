number: 5
minutes: 12
