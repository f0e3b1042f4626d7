export const en = {
  name: 'Pinball',
  naive: 'Test once a frame',
  through: 'Through walls',
  ready: 'Hold Space or the plunger, then let go.',
  automatic: 'Here the ball launches itself.',
  playing: 'Light three gold targets for multiball.',
  multiplied: 'All three lanes: points count × {multiplier}.',
  multiball: 'Multiball!',
  saved: 'Ball saved. Launch it again.',
  escaped: 'The ball went through a wall.',
};
