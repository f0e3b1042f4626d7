/** Chinese sets a space beside a digit or a Latin word, but none between two characters. */
export function spaced(text: string): string {
  return text
    .replace(/(\p{Script=Han}) (?=\p{Script=Han})/gu, '$1')
    .replace(/(\p{Script=Han})(?=[\w−])|(\w)(?=\p{Script=Han})/gu, '$1$2 ');
}
