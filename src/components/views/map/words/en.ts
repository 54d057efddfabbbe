import { count, plural, percent } from '#i18n/format.ts';

export default {
  map: {
    title: 'Request map',
    howToRead: 'Each row is one request. Select a block to follow it down the rows.',
    howToReadBinned: 'Select a block to follow it down the rows. Zoom in to give each request a row.',
    nothingYet: 'A row appears here each time a request is sent.',
    keys: 'Up and Down choose a request; Left and Right choose a block.',
    unit: 'Measure in',
    tokens: 'Tokens',
    money: 'Money',
    turn: (turn: number) => `Turn ${count(turn)}`,
    automatic: 'Automatic',
    request: (request: number) => `Request ${count(request)}`,
    output: 'The reply',
    marks: { compaction: 'Compaction', prune: 'Results shortened', rewind: 'Rewind', failed: 'Failed attempt' },
    block: (name: string, size: string, times: number) => `${name}, ${size}: sent ${plural(times, 'time')}.`,
    unlogged: (size: string) =>
      `The provider counted ${size} that the log does not hold, usually the system prompt and tool definitions.`,
    binned: (size: number) => `Each row stands for ${count(size)} requests and draws the largest, or the one selected.`,
    showing: (from: number, to: number, all: number) => `Requests ${count(from)}–${count(to)} of ${count(all)}`,
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    earlier: 'Earlier',
    later: 'Later',
    context: (request: number, share: number, limit: number) =>
      `Request ${count(request)} filled ${percent(share)} of the ${count(limit)}-token context window.`,
    blocksEstimated: 'Row lengths are reported; their split into blocks is estimated.',
    allEstimated: 'Token counts are estimated from the text.',
    someEstimated: 'Rows marked ≈ report no usage, and are estimated from the text.',
    atPrices: (date: string, models: string) => `An estimate at the API prices of ${models} on ${date}.`,
    noPrice: 'no price',
    atOwnPrices: 'An estimate at your own prices.',
    table: 'Show as a table',
  },
  table: {
    columns: { request: 'Request', input: 'Input', fresh: 'New', cached: 'Cached', output: 'Output', cost: 'Cost' },
    notReported: 'not reported',
    wholeTurn: (requests: number) => `over all ${count(requests)} of its requests`,
    previous: 'Previous page',
    following: 'Following page',
  },
  picker: {
    priceAs: (model: string) => `“${model}” is not in the price list. Price it as`,
    priceUnnamedAs: 'The log names no model for some requests. Price them as',
    choose: 'Choose a model',
  },
};
