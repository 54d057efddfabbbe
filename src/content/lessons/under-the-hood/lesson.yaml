number: 10
minutes: 12
