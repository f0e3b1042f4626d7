export const en = {
  again: 'New game',
  score: 'Score',
  best: 'Best',
  balls: 'Balls',
  paused: 'Paused. Click or tap to play.',
  over: 'Game over, with {score} points.',
  gameOver: 'GAME OVER',
};
