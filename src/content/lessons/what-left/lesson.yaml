number: 9
minutes: 12
