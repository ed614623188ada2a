/** Users' text on one line, without control codes or the direction marks that could make it read as another. */
export const printable = (text: string): string =>
  text.replace(/[\t\n\r\u2028\u2029]+/g, " ").replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
