import { CONTROL_RULES } from './control-rules.ts';
import { DARK, LIGHT, TONES, type Tone } from './palette.ts';
import { PICTURE_RULES } from './picture-rules.ts';

// Rules read `--_tone`, so that a page can set `--carom-tone` on any ancestor.
function variables(value: (tone: Tone) => string): string {
  return TONES.map((tone) => `--_${tone}:var(--carom-${tone},${value(tone)});`).join('');
}

const SYSTEM_COLORS: Partial<Record<Tone, string>> = {
  paper: 'Canvas',
  grid: 'transparent',
  start: 'Highlight',
  obstacle: 'LinkText',
};
const forced = TONES.map((tone) => `--_${tone}:${SYSTEM_COLORS[tone] ?? 'CanvasText'};`).join('');

// Safari 15 and Firefox 115 can neither mix colours nor choose by scheme. They get greys that suit
// both themes, and `data-dark` from a script.
const THEME_RULES = `
.carom{${variables((tone) => LIGHT[tone])}
--_font:var(--carom-font,${LIGHT.font});--_math:var(--carom-math-font,${LIGHT.mathFont});
--_rule:#7f8a9a61;--_wash:#7f8a9a1f}
.carom[data-theme=light]{color-scheme:light}
.carom .carom-scheme{color:CanvasText}
@supports (color:color-mix(in srgb,red,red)){
.carom{--_rule:color-mix(in srgb,var(--_muted) 30%,var(--_paper));
--_wash:color-mix(in srgb,var(--_muted) 10%,var(--_paper))}}
@media screen{
.carom[data-theme=system]{color-scheme:light dark}
.carom[data-theme=dark]{color-scheme:dark}
.carom:where([data-theme=dark],[data-dark]){${variables((tone) => DARK[tone])}}
@supports (color:light-dark(red,red)){
.carom{${variables((tone) => `light-dark(${LIGHT[tone]},${DARK[tone]})`)}}}}
@media (forced-colors:active){.carom.carom{${forced}--_rule:CanvasText;--_wash:Canvas}}`;

// The ::before box gives a table cell a width to choose that no change of text can alter.
const FRAME_RULES = `
.carom{display:block;box-sizing:border-box;width:100%;position:relative;isolation:isolate;
border:1px solid var(--_rule);border-radius:10px;background:var(--_paper);color:var(--_ink);
font:400 14px/1.45 var(--_font);letter-spacing:normal;word-spacing:normal;text-align:start;
text-indent:0;text-transform:none;white-space:normal;overflow-wrap:anywhere;break-inside:avoid}
.carom::before{content:'';display:grid;grid-template-columns:minmax(200px,600px);overflow:hidden}
.carom-body{contain:inline-size}
.carom [class*=carom-]{box-sizing:border-box}
.carom-title{padding:10px 14px 0;font-weight:600}
.carom-below{display:flex;flex-direction:column;gap:8px;padding:10px 14px;
border-top:1px solid var(--_rule)}
@supports selector(:has(a)){
.carom-below:not(:has(>:not(.carom-unseen,.carom-row:empty,[hidden]))){padding:0;border:0}}
.carom-unseen{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);
white-space:nowrap}
.carom-error{position:absolute;inset:0;z-index:5;display:grid;gap:4px;
place-content:center;place-content:safe center;
padding:20px;overflow:auto;background:var(--_paper);text-align:center}
.carom .carom-error details{color:var(--_muted);font-size:12px}
.carom .carom-error summary{cursor:pointer}
.carom-error b{font-weight:600}`;

/** The CSS of every figure. The handles, the simulation and the exercises bring their own. */
export const STYLESHEET: string = THEME_RULES + FRAME_RULES + PICTURE_RULES + CONTROL_RULES;
