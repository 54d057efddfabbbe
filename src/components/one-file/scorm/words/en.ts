export default {
  kept: 'Your answers and your mark are sent to your learning platform.',
  mark: (mark: number) => `Your mark: ${mark} out of 100.`,
  checks: (right: number, all: number) => `Right answers now: ${right} of ${all}.`,
  toComplete:
    'You can answer again, now or on another visit, and your best mark is kept. Predictions are not marked. The lesson is complete at 100.',
  toStep: 'The run above asks a question that you have not answered yet. Step through it with Next.',
  toPredict: 'Nothing here is marked right or wrong. Make a prediction to get 100.',
  toPlay: 'Nothing here is marked right or wrong. Step through the run to its end to get 100.',
  complete: 'The lesson is complete.',
  modes: {
    review:
      'This is a review: nothing that you do now is saved or changes your mark. To be marked again, start a new attempt on your learning platform, if it offers one.',
    browse:
      'This is a preview: nothing that you do now is saved or marked. To be marked, leave and enter the lesson again without choosing Preview.',
    missing:
      'No learning platform answered, so nothing that you do here is saved or marked. Open this lesson from your course on the platform.',
    replaced: 'This lesson was opened again in another tab. Go on there: nothing that you do here is saved any more.',
  },
  troubles: {
    offline:
      'You are offline, so your work is not being saved. Keep this page open, and it is sent when you reconnect.',
    full: 'The platform has no room for all your work. Your mark is kept, but some of what you did here will be missing next time.',
    refused:
      'The platform refused to save your latest work. You may have been logged out. If trying again fails, log in, reopen the lesson and give any missing answers again.',
  },
};
