version: 1
title:
  en: A budget for the class trip
  zh-hans: 班级出游的预算
  zh-hant: 班級旅行的預算
folder: /home/student/trip
model: deepseek-flash
prompts: full
tools: [read, edit, write]
contextWindow: 2300
cache: { block: 1 }

system:
  en: You help a teacher to plan a class trip. Read a file before you rely on it. Never guess a figure; if you do not have it, say so.
  zh-hans: 你协助一位老师筹备班级出游。引用文件之前先读取。不要猜测数字，不知道就直说。
  zh-hant: 你協助一位老師籌備班級旅行。引用檔案之前要先讀取。不要猜測數字，不知道便直說。

files:
  pupils.csv: |
    pupil,consent,signed,lunch
    4B-01,yes,2027-01-07,own
    4B-02,yes,2027-01-05,own
    4B-03,yes,2027-01-08,school
    4B-04,yes,2027-01-06,own
    4B-05,yes,2027-01-04,own
    4B-06,yes,2027-01-07,school
    4B-07,no,,own
    4B-08,yes,2027-01-08,own
    4B-09,yes,2027-01-06,school
    4B-10,yes,2027-01-04,own
    4B-11,yes,2027-01-07,own
    4B-12,yes,2027-01-05,school
    4B-13,yes,2027-01-08,own
    4B-14,yes,2027-01-06,own
    4B-15,yes,2027-01-04,school
    4B-16,yes,2027-01-07,own
    4B-17,yes,2027-01-05,own
    4B-18,no,,school
    4B-19,yes,2027-01-06,own
    4B-20,yes,2027-01-04,own
    4B-21,yes,2027-01-07,school
    4B-22,yes,2027-01-05,own
    4B-23,yes,2027-01-08,own
    4B-24,yes,2027-01-06,school
    4B-25,yes,2027-01-04,own
    4B-26,no,,own
    4B-27,yes,2027-01-05,school
    4B-28,yes,2027-01-08,own
    4B-29,yes,2027-01-06,own
    4B-30,yes,2027-01-04,school
    4B-31,yes,2027-01-07,own
    4B-32,yes,2027-01-05,own
  coach.md:
    en: |
      # Coach quotation

      One coach with 49 seats and a wheelchair lift, from the school to the Science Museum and back.

      - Price for the day: $3850, with fuel, tolls and parking.
      - The journey takes about 50 minutes each way, and longer after 16:00.
      - Waiting beyond the agreed time costs $200 for each half hour.
      - Every seat has a belt, which must be worn. No food or drink on board except water.
      - Cancel at least seven days ahead for a full refund. After that we keep half.
      - If schools close for bad weather, we move the booking to another day at no charge.
    zh-hans: |
      # 包车报价

      49 座大巴一辆，带轮椅升降台，往返学校和科学馆。

      - 全天价格：3850 元，含油费、过路费和停车费。
      - 单程约 50 分钟，16:00 以后会更久。
      - 超出约定时间的等候，每半小时加收 200 元。
      - 每个座位都有安全带，必须系好。车上除饮用水外不得饮食。
      - 提前七天或以上取消可全额退款，否则只退一半。
      - 如因恶劣天气停课，可免费改期。
    zh-hant: |
      # 旅遊巴報價

      49 座旅遊巴一輛，設輪椅升降台，來回學校及科學館。

      - 全日收費：$3850，已包括燃油、隧道及泊車費用。
      - 單程約 50 分鐘，16:00 後需時較長。
      - 超出約定時間的等候，每半小時另收 $200。
      - 所有座位均設安全帶，必須佩戴。車上除清水外不准飲食。
      - 最少七日前取消可獲全數退款，否則只退回一半。
      - 如因惡劣天氣停課，可免費改期。
  museum.md:
    en: |
      # Science Museum: your school visit

      - Booking number: 58213. Quote it at the group entrance.
      - Tickets: $65 for each pupil. One adult enters free with every ten pupils or part of ten.
      - Doors open at 10:00. Your workshop on electricity runs from 11:00 to 12:00.
      - The lunch room is yours from 12:15 to 13:00. The cafe does not serve groups.
      - Leave bags in the lockers on the ground floor. Pupils must stay with an adult.
      - Pay on the day, for the number who come. Tell us of any access needs a week before.
    zh-hans: |
      # 科学馆：学校团体参观须知

      - 预约号：58213，请在团体入口出示。
      - 门票：学生每人 65 元。每十名学生可有一名成人免票，不足十名按十名计。
      - 10:00 开馆。贵校的电学实验课为 11:00 至 12:00。
      - 午餐室可在 12:15 至 13:00 使用。咖啡厅不接待团体。
      - 书包请存入一楼储物柜。学生须由成人陪同。
      - 当天按实到人数付款。如需无障碍服务，请提前一周告知。
    zh-hant: |
      # 科學館：學校團體參觀須知

      - 預約編號：58213，請於團體入口出示。
      - 門票：學生每位 $65。每十名學生可有一名成人免費入場，不足十名亦作十名計。
      - 10:00 開館。貴校的電學工作坊由 11:00 至 12:00 舉行。
      - 午膳室可於 12:15 至 13:00 使用。咖啡室不招待團體。
      - 書包請存放於地下的儲物櫃。學生必須由成人陪同。
      - 當日按實際出席人數付款。如需無障礙安排，請於一星期前通知。

turns:
  - user:
      en: We're taking 4B to the museum. The school gives us $2400. Who is coming?
      zh-hans: 我们班要去科学馆，学校补贴 2400 元。有多少人参加？
      zh-hant: 4B 班要去科學館，學校資助 $2400。有多少人參加？
    replies:
      - calls:
          - read: pupils.csv
      - say:
          en: Of the 32 pupils, 29 have consent. 4B-07, 4B-18 and 4B-26 do not, so I'll plan for 29, with $2400 from the school.
          zh-hans: 全班 32 人，29 人交了家长同意书，4B-07、4B-18 和 4B-26 没有交。我按 29 人、学校补贴 2400 元来算。
          zh-hant: 全班 32 人，29 人已交家長同意書，4B-07、4B-18 和 4B-26 未交。我會按 29 人、學校資助 $2400 計算。

  - user:
      en: Look at the coach quote. We have to be back by 15:40.
      zh-hans: 看看包车报价。我们必须在 15:40 之前回到学校。
      zh-hant: 看看旅遊巴的報價。我們必須在 15:40 前回到學校。
    replies:
      - calls:
          - read: coach.md
      - say:
          en: The coach costs $3850 and has room for everyone. The ride takes about 50 minutes, so leave the museum by 14:30 to be safe.
          zh-hans: 包车 3850 元，座位足够。车程约 50 分钟，保险起见，14:30 就该离馆。
          zh-hant: 旅遊巴收費 $3850，座位足夠。車程約 50 分鐘，為穩妥起見，14:30 便應離館。

  - user:
      en: Now add the tickets. No family should pay more than $120.
      zh-hans: 再把门票算上。每个家庭最多出 120 元。
      zh-hant: 再計入門票。每個家庭最多付 $120。
    replies:
      - calls:
          - read: museum.md
      - say:
          en: Tickets for 29 pupils come to $1885, and three adults go free. With the coach that is $5735. After the school's share, $3335 is left, or $115 for each family, which is within your limit.
          zh-hans: 29 名学生的门票共 1885 元，三名成人免票。加上包车共 5735 元。扣除学校补贴还剩 3335 元，每个家庭 115 元，没有超过上限。
          zh-hant: 29 名學生的門票共 $1885，三名成人免費。連同旅遊巴合共 $5735。扣除學校資助後尚餘 $3335，即每個家庭 $115，沒有超出上限。

  # For <ChooseSummary>: each listed line holds one figure, and the turns from here on ask for them in the same order.
  - compact:
      en: |-
        We are planning 4B's trip to the Science Museum.
        - The coach costs $3850.
        - The school gives $2400.
        - A ticket costs $65.
        - We must be back by 15:40.
        - The booking number is 58213.
        - No family pays over $120.
      zh-hans: |-
        我们正在筹备班级的科学馆之行。
        - 包车要 3850 元。
        - 学校补贴 2400 元。
        - 门票每张 65 元。
        - 必须在 15:40 前回校。
        - 预约号是 58213。
        - 每个家庭最多出 120 元。
      zh-hant: |-
        我們正在籌備 4B 班的科學館之旅。
        - 旅遊巴收費 $3850。
        - 學校資助 $2400。
        - 門票每張 $65。
        - 必須在 15:40 前回校。
        - 預約編號是 58213。
        - 每個家庭最多付 $120。
    user:
      en: How much do we owe for the coach?
      zh-hans: 包车要付多少钱？
      zh-hant: 旅遊巴要付多少錢？
    replies:
      - say:
          en: $3850 for the day.
          zh-hans: 全天 3850 元。
          zh-hant: 全日 $3850。

  - user:
      en: How much is the school putting in?
      zh-hans: 学校出多少钱？
      zh-hant: 學校出多少錢？
    replies:
      - say:
          en: The school gives $2400.
          zh-hans: 学校补贴 2400 元。
          zh-hant: 學校資助 $2400。

  - user:
      en: One more pupil can come. What is her ticket?
      zh-hans: 又多了一名学生，她的门票多少钱？
      zh-hant: 多了一名學生參加，她的門票要多少錢？
    replies:
      - say:
          en: One more ticket is $65.
          zh-hans: 多一张门票是 65 元。
          zh-hant: 多一張門票是 $65。

  - user:
      en: What time shall I tell parents we are back?
      zh-hans: 我该告诉家长几点回校？
      zh-hant: 我應該告訴家長甚麼時間回校？
    replies:
      - say:
          en: By 15:40.
          zh-hans: 15:40 之前。
          zh-hant: 15:40 之前。

  - user:
      en: What number do I quote at the entrance?
      zh-hans: 入馆时要报什么号码？
      zh-hant: 入場時要出示甚麼編號？
    replies:
      - say:
          en: The booking number, 58213.
          zh-hans: 预约号 58213。
          zh-hant: 預約編號 58213。

  - user:
      en: What is the most that we can ask of a family?
      zh-hans: 每个家庭最多能收多少钱？
      zh-hant: 每個家庭最多可以收多少錢？
    replies:
      - say:
          en: No more than $120.
          zh-hans: 不超过 120 元。
          zh-hant: 不多於 $120。

expect:
  after: { changed: [] }
