// @carom/activity/react: an activity as a student takes it.
export { Activity, type ActivityProps } from './Activity.tsx';
