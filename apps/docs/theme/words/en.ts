export type Words = typeof words;

export const words = {
  /** How the language names itself: in full, and on the link that switches to it. */
  language: { name: 'English', short: 'EN' },
  description: 'Exact collision of fast balls, made visible',
  home: 'Carom home',
  site: 'Site',
  theme: 'Switch between light and dark',
  search: 'Search',
  menu: 'Menu',
  contents: 'Contents',
  sections: {
    lessons: 'Lessons',
    playground: 'Playground',
    games: 'Games',
    bugs: 'Bug gallery',
    grader: 'Write your own',
    teachers: 'For teachers',
    further: 'Go further',
    manual: 'Manual',
  },
  englishOnly: 'This page of the manual is in English only.',
  notFound: 'A miss: there is no page here. ',
  goHome: 'Go to the home page',
};
