import { plural } from '#i18n/format.ts';

const given = (...parts: (string | false)[]) => parts.filter(Boolean);

export default {
  openViewer: 'Open the viewer',
  viewerInvitation: 'It reads a log on your own device, and has samples if you have none.',
  title: 'Guess before you look',
  lead: 'Think of the session that you are about to open, and of how many messages you typed in it. What did they add up to?',
  fields: { requests: 'Requests to the model', tokens: 'Tokens sent, in all' },
  skip: 'Skip the guess',
  guessed: (requests: number | undefined, tokens: number | undefined) =>
    `You guessed ${given(requests !== undefined && plural(requests, 'request'), tokens !== undefined && plural(tokens, 'token')).join(' and ')}.`,
  noGuess: 'You made no guess.',
  beside: 'Your guess beside the log',
  yours: 'Your guess',
  openSample: 'Open the sample',
  onlySamples: 'A class is shown samples, and never anyone’s own log.',
  back: 'Back',
  next: 'Next',
  ownLog: 'Use your own log',
  guide: {
    name: 'What to do with this log',
    close: 'Close these steps',
    tasks: {
      figures: 'Compare the turns with the requests and the total sent. Is that what you expected?',
      causes: 'Under “Where the money went”, read the largest cause and what to do about it.',
      map: 'On the map, find a turn with many rows. Then find the row that grows most.',
      takeaways: 'Read the three takeaways, and note the figure that surprises you most.',
      questions: 'Answer each of the four questions yourself before you show its answer.',
      ask: 'If the log is yours, ask your agent this question in the same session, and compare.',
    },
  },
  figures: {
    last: 'The last request',
    all: 'All requests',
  },
  stop: (stop: number, all: number) => `${stop} of ${all}.`,
  sample: (name: string) => `Sample: ${name}`,
};
