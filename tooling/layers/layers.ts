/** What the source under one folder may import. */
export interface Area {
  /** Its folders, lowest first. Each may import only those on earlier lines, and loose files. */
  readonly layers?: readonly (readonly string[])[];
  /** The packages that it may import. Another package's source is never reached by its path. */
  readonly packages: RegExp | null;
}

const ANY_PUBLIC_ENTRY = /^(?!@carom\/.*\/src\/)/;

/** The architecture, which `npm run lint` holds. */
export const AREAS: Readonly<Record<string, Area>> = {
  'packages/core/src': {
    packages: null,
    layers: [
      ['input', 'math'],
      ['features'],
      ['paths', 'shapes'],
      ['spatial'],
      ['outlines'],
      ['sweep', 'scene'],
      ['trace', 'explain', 'world'],
    ],
  },
  'packages/react/src': {
    packages: /^(@carom\/core|react|react-dom|react-konva|konva|gifenc|mediabunny)$/,
    layers: [
      ['words', 'theme'],
      ['drawing', 'sweep'],
      ['painters', 'glyphs', 'hooks'],
      ['export', 'renderers'],
      ['picture'],
      ['marks', 'controls'],
      ['handles'],
      ['figure', 'present'],
      ['presets', 'simulation', 'exercise'],
      ['lab'],
      ['entries'],
    ],
  },
  'packages/activity/src': {
    packages: /^(@carom\/(core|react|react\/svg)|react|fflate|temml)$/,
    layers: [
      ['format', 'words', 'scorm'],
      ['solve'],
      ['draw', 'mark'],
      ['results', 'describe', 'suggest'],
      ['export', 'sitting'],
      ['react'],
    ],
  },
  'packages/embed/src': {
    packages: /^(@carom\/(core|react|activity\/react)|react|react-dom(\/client)?)$/,
    layers: [['words'], ['attributes', 'scene'], ['element'], ['figures']],
  },
  'apps/docs/src': { packages: ANY_PUBLIC_ENTRY },
  'apps/docs/theme': { packages: ANY_PUBLIC_ENTRY },
};
