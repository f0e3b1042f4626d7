export const en = {
  name: 'Breakout',
  level: 'Level',
  ready: 'Click, tap or press Space to serve.',
  playing: 'The further from the paddle’s middle, the wider the bounce.',
  won: 'Every brick is down, with {score} points!',
  youWin: 'YOU WIN',
};
