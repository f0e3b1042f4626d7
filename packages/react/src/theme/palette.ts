/** A colour of the theme. Each is set by the CSS variable `--carom-<tone>`. */
export type Tone =
  'paper' | 'ink' | 'muted' | 'grid' | 'start' | 'end' | 'obstacle' | 'purple' | 'gold' | 'teal';

/** A tone of the theme, or any CSS colour. */
export type Color = Tone | (string & {});

/** The theme as plain CSS values, for drawing on a canvas. */
export interface Palette extends Readonly<Record<Tone, string>> {
  /** The font family of words. */
  readonly font: string;
  /** The font family of symbols. */
  readonly mathFont: string;
}

const FONTS = {
  font: "system-ui,-apple-system,'Segoe UI','PingFang SC','Microsoft YaHei','Noto Sans CJK SC',sans-serif",
  mathFont: "'STIX Two Text',Cambria,'Times New Roman','Liberation Serif',serif",
};

// Start, end and obstacle are Okabe and Ito's vermilion, green and blue.
export const LIGHT: Palette = {
  ...FONTS,
  paper: '#ffffff',
  ink: '#1c2330',
  muted: '#5c6675',
  grid: '#edf0f4',
  start: '#d55e00',
  end: '#009e73',
  obstacle: '#0072b2',
  purple: '#a3307f',
  gold: '#8f6200',
  teal: '#00695c',
};

export const DARK: Palette = {
  ...FONTS,
  paper: '#161a21',
  ink: '#e9edf3',
  muted: '#a2adbd',
  grid: '#232933',
  start: '#f5843a',
  end: '#2cc69a',
  obstacle: '#56b4e9',
  purple: '#ea9ad0',
  gold: '#f0c94a',
  teal: '#8fe0d2',
};

export const TONES = Object.keys(LIGHT).filter((key): key is Tone => !(key in FONTS));

const TONE_NAMES: ReadonlySet<string> = new Set(TONES);

export function isTone(color: Color): color is Tone {
  return TONE_NAMES.has(color);
}

export function resolveColor(color: Color, palette: Palette): string {
  return isTone(color) ? palette[color] : color;
}

/** The theme as references to the stylesheet's variables, for elements inside a figure. */
export const INHERITED: Palette = {
  ...LIGHT,
  ...Object.fromEntries(TONES.map((tone) => [tone, `var(--_${tone})`])),
  font: 'var(--_font)',
  mathFont: 'var(--_math)',
};
