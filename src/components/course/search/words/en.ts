export default {
  found: 'Sections found: ',
  nothingFound: 'Nothing matches.',
};
