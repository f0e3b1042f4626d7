/** The texts of presenting in English. Copy them to start a translation. */
export const en = {
  'present.present': 'Present',
  'present.previous': 'Back',
  'present.next': 'Next',
  'present.reveal': 'Reveal',
  'present.conceal': 'Hide the result',
  'present.fullScreen': 'Full screen',
  'present.exit': 'Exit',
};
