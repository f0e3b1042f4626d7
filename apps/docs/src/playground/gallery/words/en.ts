export type Words = typeof words;

export const words = {
  gallery: 'Gallery',
  galleryHint: 'Choose a scene to start from. Undo brings yours back.',
  starters: {
    blank: 'Blank',
    pegs: 'A fast ball among pegs',
    arc: 'Ball against arc',
    bowl: 'Inside a bowl',
    corner: 'Into a corner',
    thinWall: 'Through a thin wall',
    cradle: 'Newton’s cradle',
    pool: 'Pool break',
    galton: 'Galton board',
    stadium: 'Stadium chaos',
    gas: 'A gas',
    pi: 'π by collisions',
    pinball: 'Pinball bumpers',
    halfPipe: 'Half-pipe',
    rings: 'Spinning rings',
  },
};
