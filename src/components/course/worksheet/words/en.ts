export default {
  notSaved: 'This answer is not saved: the browser’s storage is full or blocked. Print the sheet before you leave.',
};
