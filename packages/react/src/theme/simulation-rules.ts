const TRANSPORT = `
.carom-buttons{display:flex;flex-wrap:wrap;gap:6px}
.carom-play{display:inline-flex;min-width:4em;align-items:center;justify-content:center;gap:6px;
font-weight:600;vertical-align:top}
.carom .carom-icon{width:10px;height:10px;fill:currentColor}
.carom .carom-select{all:revert;height:28px;padding:0 2px;border:1px solid var(--_rule);
border-radius:7px;background:var(--_paper);color:var(--_ink);font:inherit;cursor:pointer}
.carom .carom-picker input{width:5.5em;height:24px;font:inherit;cursor:text}
.carom-count{font-variant-numeric:tabular-nums;white-space:nowrap}
.carom-count[data-last]{margin-inline-start:auto}
.carom-skip{position:absolute;top:6px;left:6px;z-index:6}
.carom-skip:not(:focus-within){opacity:0;pointer-events:none}`;

const PLOTS = `
.carom-plots{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(170px,100%),1fr));
gap:8px 16px}
.carom-plot{display:flex;flex-direction:column;gap:2px;font-size:12px}
.carom-plot b{font-weight:600}
.carom .carom-chart{display:block;width:100%;height:64px;border-radius:5px;fill:none;
background:var(--_wash);stroke-linejoin:round;forced-color-adjust:none}
.carom .carom-chart path{vector-effect:non-scaling-stroke}
.carom-axis{display:flex;justify-content:space-between;gap:8px;color:var(--_muted);direction:ltr}
.carom-key{display:flex;flex-wrap:wrap;gap:0 10px;font-variant-numeric:tabular-nums}
.carom-key>:not(:empty)::before{content:'';display:inline-block;width:14px;margin-inline-end:4px;
border-top:2px solid var(--_obstacle);vertical-align:middle;forced-color-adjust:none}
.carom-key>:last-child::before{border-top:2px dashed var(--_start)}`;

export const SIMULATION_RULES: string = TRANSPORT + PLOTS;
