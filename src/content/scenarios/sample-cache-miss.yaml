version: 1
title: A lunch break empties the cache
folder: /home/student/weather
prompts: full
cache: { expiry: 5m }

files:
  readings.csv: |
    date,low_c,high_c,rain_mm
    2026-11-01,21.4,26.8,0
    2026-11-02,21.9,27.3,0
    2026-11-03,22.3,26.1,1.5
    2026-11-04,20.8,24.0,12.5
    2026-11-05,19.6,23.2,4
    2026-11-06,19.1,24.4,0
    2026-11-07,19.8,25.6,0
    2026-11-08,20.5,26.2,0
    2026-11-09,-99,-99,0
    2026-11-10,21.0,25.9,0.5
    2026-11-11,20.2,23.8,7
    2026-11-12,18.7,21.5,21
    2026-11-13,17.9,21.9,2.5
    2026-11-14,17.2,22.7,0
    2026-11-15,17.6,23.5,0
    2026-11-16,18.4,24.1,0
    2026-11-17,19.0,24.6,0
    2026-11-18,16.3,20.4,3
    2026-11-19,14.8,19.2,0
    2026-11-20,14.1,19.9,0
    2026-11-21,15.0,21.3,0
    2026-11-22,-99,-99,0
    2026-11-23,17.1,22.8,0
    2026-11-24,17.8,23.0,0
    2026-11-25,18.2,22.1,1
    2026-11-26,16.9,20.6,5.5
    2026-11-27,15.4,20.2,0
    2026-11-28,14.6,20.8,0
    2026-11-29,15.2,21.7,0
    2026-11-30,16.0,22.4,0
  station.md: |
    # The roof station

    The logger writes one row at midnight. Temperatures are in degrees Celsius and rain is in millimetres.

    The thermometer runs on a battery. When that is flat, the logger writes -99 for both temperatures. The rain gauge
    is mechanical, so its figure is good even on those days. It tips once for every 0.5 mm.
  summary.mjs: |
    export function parseReadings(text) {
      const [, ...rows] = text.trim().split('\n');
      return rows.map((row) => {
        const [date, ...numbers] = row.split(',');
        const [low, high, rain] = numbers.map(Number);
        return { date, low, high, rain };
      });
    }

    export function coldest(days) {
      return days.reduce((best, day) => (day.low < best.low ? day : best));
    }

    export function totalRain(days) {
      return days.reduce((sum, day) => sum + day.rain, 0);
    }
  summary.test.mjs: |
    import test from 'node:test';
    import assert from 'node:assert/strict';
    import { readFileSync } from 'node:fs';
    import * as summary from './summary.mjs';

    const days = summary.parseReadings(readFileSync('readings.csv', 'utf8'));

    test('the coldest night', () => assert.equal(summary.coldest(days).date, '2026-11-20'));
    test('rain in November', () => assert.equal(summary.totalRain(days), 58.5));

turns:
  - user: Our weather summary claims it was minus 99 degrees in November. What's going on?
    context: Calls may read and change files in /home/student/weather.
    replies:
      - calls:
          - glob: '*'
      - calls:
          - read: readings.csv
          - read: station.md
          - read: summary.mjs
          - read: summary.test.mjs
      - say: -99 is what the logger writes when the thermometer's battery is flat. I'll skip those days for temperatures only.
        calls:
          - edit:
              file_path: summary.mjs
              old_string: |-
                export function coldest(days) {
                  return days.reduce(
              new_string: |-
                const hasTemperature = (day) => day.low !== -99;

                export function coldest(days) {
                  return days.filter(hasTemperature).reduce(
          - bash: &test { command: node --test, description: Run the tests }
      - say: The battery was flat on 9 and 22 November. `coldest` now skips those rows and finds 14.1 °C on the 20th. Both tests pass.
        expect: { passed: 2, failed: 0 }

  - user: Does that throw away the rain on those two days?
    replies:
      - say: No. `totalRain` still uses every row, and both of those days were dry anyway.

  # A short question, but the whole history has to be stored again.
  - user: Back from lunch. Which day was wettest?
    pause: 52m
    replies:
      - say: 12 November, with 21 mm of the month's 58.5 mm.

  - user: Add a function for that, with a test.
    replies:
      - calls:
          - edit:
              file_path: summary.mjs
              old_string: export function totalRain(days) {
              new_string: |-
                export function wettest(days) {
                  return days.reduce((best, day) => (day.rain > best.rain ? day : best));
                }

                export function totalRain(days) {
          - edit:
              file_path: summary.test.mjs
              old_string: test('rain in November',
              new_string: |-
                test('the wettest day', () => assert.equal(summary.wettest(days).date, '2026-11-12'));
                test('rain in November',
      - calls:
          - bash: *test
      - say: I added `wettest` to summary.mjs. If two days tie, it gives the earlier one. All three tests pass.

expect:
  before: { passed: 1, failed: 1 }
  after: { passed: 3, failed: 0 }
