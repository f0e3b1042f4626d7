/** A comment of one line. Its groups are its opening, and its text. */
export const COMMENT = /(\/\/ |\/\*\* )(.+?)(?= \*\/|\r?$)/gm;

/** Code with its comments in another language. One with no translation stays as it is. */
export function translateComments(
  code: string,
  comments: Readonly<Record<string, string>>,
): string {
  return code.replace(COMMENT, (whole, opening: string, text: string) =>
    Object.hasOwn(comments, text) ? opening + comments[text] : whole,
  );
}
