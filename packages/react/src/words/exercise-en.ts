/** The texts of `Exercise` in English. */
export const exerciseEn = {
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
