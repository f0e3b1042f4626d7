// What a lesson's page is made of, besides its own figures.
export { Practice } from '../Practice.tsx';
export { Challenge } from './Challenge.tsx';
export { Code } from './Fold.tsx';
export { Opening } from './Opening.tsx';
export { Optional } from './Optional.tsx';
export { Recap } from './Recap.tsx';
export { Symbols } from './Symbols.tsx';
