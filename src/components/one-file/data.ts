/** What `oneFilePage` put in this page. */
export const pageData = <Data>(): Data => JSON.parse(document.getElementById('data')?.textContent ?? '');
