/** The keys that `Messages` requires. A new key goes in `en`, which makes it optional. */
export const required = {
  'exercise.name': 'Exercise',
  'exercise.solved': 'Solved',
  'exercise.answer': 'Your answer',
  'exercise.check': 'Check',
  'exercise.again': 'Start again',
  'exercise.reset': 'Reset',
  'exercise.show': 'Show the answer',
  'exercise.right': 'Right.',
  'exercise.wrong': 'Not quite.',
  'exercise.pick': 'Pick an answer first.',
  'exercise.type': 'Type a number, such as 12, −0.5 or 3/4.',
  'exercise.shown': 'Answer: {answer}',
  'exercise.shown.drag': 'The figure shows one answer.',
  'exercise.error': 'This exercise cannot be shown.',
};

/** The texts of exercises in English. Copy them to start a translation. */
export const en = {
  ...required,
  'exercise.unread.no-digits': '“{text}” is not a number.',
  'exercise.unread.several': '“{text}” looks like more than one number. Type just one.',
  'exercise.unread.sum': 'Work out “{text}”, and type the result.',
  'exercise.unread.zero-divisor': '“{text}” divides by zero.',
  'exercise.unread.too-large': 'That number is too large to read.',
  'exercise.unread.unit': '“{text}” is not understood here. Type the number alone.',
  'exercise.unread.other-unit':
    'The unit here is “{unit}”, not “{text}”. Type the number in that unit.',
  'exercise.unread.comma':
    'The comma in “{text}” could mark thousands or decimals. Use a point for decimals, or leave it out.',
};
