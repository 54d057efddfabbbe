version: 1
title: A conversation is compacted
folder: /home/student/fair
prompts: full
sessionTitle: Plan the science fair

files:
  entries.csv: |
    id,year,project,needs
    1,7,Which paper towel holds the most water,water
    2,7,Growing beans in the dark,
    3,7,A lemon battery that lights an LED,
    4,7,How far paper planes fly when weighted,
    5,8,Filtering muddy water with sand and charcoal,water
    6,8,Does music change reaction time,power
    7,8,Rusting nails in four liquids,water
    8,8,A solar oven made from a pizza box,
    9,8,Counting birds at the playground feeder,
    10,9,A model wind turbine with three blade shapes,power
    11,9,Vitamin C in fresh and boiled juice,water
    12,9,Bridges of dry spaghetti under load,
    13,9,Noise levels around the school by hour,power
    14,9,How salt changes the freezing point,water
    15,10,A robot that follows a line,power
    16,10,Microplastics in beach sand,power
    17,10,Yeast growth at five temperatures,water
    18,10,Measuring gravity with a pendulum,
    19,11,Sorting recycling with a camera,power
    20,11,Soil acidity and hydrangea colour,
    21,11,A cloud chamber with dry ice,power
    22,11,Drag on model cars in a small wind tunnel,power
    23,12,Enzyme activity in pineapple,water
    24,12,Tracking sunspots for one month,
  hall.md: |
    # The hall

    There are three rows of tables, and each table takes one project.

    - Row A, along the stage, has 8 tables. It is the only row with sockets.
    - Row B, in the middle, has 10 tables.
    - Row C, beside the sinks, has 8 tables. Anything that uses water must go here.

    Extension leads may not cross a walkway. The fire doors at both ends of row B must stay clear.

    The caretaker unlocks the hall at 07:45. Exhibitors set up from 08:00, and judging starts at 09:30.
    Families come in from 13:00. Everything must be cleared by 16:15, when the badminton club arrives.
  judging.md: |
    # Judging

    Three pairs of judges share the projects equally. A visit takes 12 minutes: five for the exhibitor's talk, five
    for questions and two for the judges to agree their marks. Allow 3 minutes to move between tables.

    | Part | Marks | What earns them |
    | --- | --- | --- |
    | Question | 10 | It can be answered by measuring something, and the exhibitor made a prediction first. |
    | Method | 30 | One thing is varied at a time, there is a control, and the trial is repeated. |
    | Results | 25 | Raw figures are on show, with units, and the chart suits them. |
    | Conclusion | 20 | It follows from the results and admits what could have gone wrong. |
    | Talk | 15 | The exhibitor explains the work in their own words. |

    Years 7 to 9 compete for the junior prize, and years 10 to 12 for the senior prize. A judge who teaches an
    exhibitor leaves the marks to their partner. A tie goes to the higher mark for method. An experiment that
    disproved its prediction loses nothing for that.

turns:
  - user: I'm organising the science fair. Will all the entries fit in the hall?
    context: &context Calls may read and change files in /home/student/fair.
    replies:
      - calls:
          - bash: { command: ls, description: List the folder }
      - calls:
          - read: entries.csv
          - read: hall.md
      - calls:
          - grep: { pattern: ',power$', path: entries.csv }
          - grep: { pattern: ',water$', path: entries.csv }
      - say: >-
          Yes: 24 projects and 26 tables. Eight need power, which exactly fills row A. Seven need water and fit in row C.
          The other nine go in row B. One more entry that needs a socket would not fit.

  - user: Write out a table plan.
    replies:
      - calls:
          - write:
              file_path: tables.md
              content: |
                # Table plan

                Projects are listed by number, from the first table in each row.

                - Row A (power): 6, 10, 13, 15, 16, 19, 21, 22
                - Row B: 2, 3, 4, 8, 9, 12, 18, 20, 24, and one spare table
                - Row C (water): 1, 5, 7, 11, 14, 17, 23, and one spare table
      - say: The plan is in tables.md. Rows B and C each have a spare table.

  - user: Will the judges be done before the families arrive?
    replies:
      - calls:
          - read: judging.md
      - think: Each pair sees 8 projects. 8 visits of 12 minutes and 7 moves of 3 make 117 minutes, from 09:30.
        say: Yes. Each pair visits eight projects, which takes 117 minutes, so they finish at 11:27. Families arrive at 13:00.

  - compact: >-
      The user is organising a science fair. There are 24 projects (entries.csv) and 26 tables (hall.md). Row A is full
      with the 8 that need power. The table plan is written in tables.md. Judging (judging.md) runs from 09:30 to 11:27,
      and families arrive at 13:00. Nothing is left unfinished.
    user: Draft a short notice for exhibitors, including when they set up and when they have to be packed away.
    context: *context
    replies:
      - think: The summary kept the judging times, but not those for setting up and clearing. I must not guess them.
        say: The summary does not have those two times, so I'll look them up again.
        calls:
          - read: hall.md
      - calls:
          - write:
              file_path: notice.md
              content: |
                # Science fair: exhibitors

                Set up from 08:00 at the table given in the plan. Stay beside it from 09:30 until the judges have
                seen you. Families visit from 13:00. Your table must be clear by 16:15.

                Keep the fire doors clear, and do not run leads across a walkway.
      - say: The notice is in notice.md. Exhibitors set up from 08:00 and must be packed away by 16:15.

  - user: Where did we put the cloud chamber?
    replies:
      - calls:
          - grep: { pattern: cloud chamber, path: entries.csv }
          - read: tables.md
      - say: It is project 21, at the seventh table in row A, because it needs power.

expect:
  after: { changed: [notice.md, tables.md] }
