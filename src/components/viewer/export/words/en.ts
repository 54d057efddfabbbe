export default {
  title: 'Share the figures',
  lead: 'These files hold numbers only: no text, titles, paths, times, or names of models or tools. Share them instead of the log. A teacher’s class page opens the JSON or the CSV.',
  makeCard: 'Make an image card',
  saveCard: 'Save the image',
  csv: 'Save as CSV',
  json: 'Save as JSON',
  cardTitle: 'One agent session, in figures',
  cardMap: 'Each row is a request; solid blocks are new, pale ones are sent again.',
  cardCost: 'Cost at API prices',
  cardOwnCost: 'Cost at chosen prices',
  cardFooter: 'Agent Loop Lab · Figures only, with no text from the log',
};
