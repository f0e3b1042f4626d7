export type Words = typeof words;

export const words = {
  export: 'Export',
  ofTheStart:
    'Links, embeds and the scene’s file hold the start of the run. The SVG and PNG are of the paused moment.',
  untitled: 'Carom figure',
  format: 'Format',
  formats: { link: 'Link', iframe: 'Iframe', script: 'Script', react: 'React', json: 'JSON' },
  formatHints: {
    link: 'Opens this scene in the playground.',
    iframe: 'For a course platform, or any page that removes scripts.',
    script: 'For a page of your own. The figure takes the width and height it needs.',
    react: 'A component for an app that has @carom/react installed.',
    json: 'The scene alone, to keep or to paste.',
  },
  localOnly:
    'This address works on this computer only. For others, host the site or send the offline page.',
  snippet: 'Text to copy',
  copy: 'Copy',
  copied: 'Copied.',
  copyByHand: 'The browser did not allow it. The text is selected, so copy it from there.',
  forReaders: 'In an embedded figure',
  movable: 'Readers move',
  movables: { all: 'Everything', balls: 'Balls', none: 'Nothing', some: 'As opened' },
  theme: 'Colours',
  themes: { light: 'Light', dark: 'Dark', system: 'Device' },
  controls: 'Show the controls',
  playStays: 'A button to play and pause stays in the picture.',
  autoplay: 'Start by itself',
  download: 'Download',
  files: { html: 'Offline page', json: 'Scene JSON', svg: 'SVG', png: 'PNG', csv: 'Impacts CSV' },
  seconds: 'Seconds to simulate for the CSV',
  working: 'Working…',
  saved: (name: string) => `Saved ${name}.`,
};
