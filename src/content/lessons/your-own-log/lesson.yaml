number: 8
minutes: 15
