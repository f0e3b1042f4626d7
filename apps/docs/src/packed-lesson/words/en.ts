export type Words = typeof words;

export const words = {
  solved: (n: number, all: number) => `${n} of ${all} exercises solved.`,
  sent: 'Your course has them.',
  absent:
    'Your course platform was not found, so they stay in this browser, and will not reach the gradebook.',
  unsent:
    'The latest could not be sent to your course. They will be sent with your next answer or visit.',
  retry: 'Send again',
};
