const TRANSPORT = `
.carom-buttons{display:flex;flex-wrap:wrap;gap:6px}
.carom-play{display:inline-flex;min-width:4.5em;align-items:center;justify-content:center;gap:6px;
font-weight:600;vertical-align:top}
.carom-play::before{content:'';box-sizing:border-box;width:9px;height:10px;border-left:9px solid;
clip-path:polygon(0 0,100% 50%,0 100%)}
.carom-play[data-playing]::before{border-left:3px solid;border-right:3px solid;clip-path:none}
.carom .carom-select{all:revert;height:28px;padding:0 2px;border:1px solid var(--_rule);
border-radius:7px;background:var(--_paper);color:var(--_ink);font:inherit;cursor:pointer}
.carom .carom-picker input{width:5.5em;height:24px;font:inherit;cursor:text}
.carom .carom-button[aria-expanded=true]{border-color:var(--_ink);background:var(--_wash)}
.carom-count{font-variant-numeric:tabular-nums}
.carom-count[data-last]{margin-inline-start:auto}
.carom-corner{position:relative;z-index:4}
.carom .carom-corner .carom-button{position:absolute;top:6px;left:6px;display:flex;height:28px;
padding:0 9px}
.carom-corner .carom-play{min-width:0}
.carom-skip{position:absolute;top:6px;left:6px;z-index:6}
.carom-skip:not(:focus-within){opacity:0;pointer-events:none}`;

const PLOTS = `
.carom-plots{display:flex;flex-wrap:wrap;gap:8px 16px}
.carom-plots>*{flex:1 1 130px;min-width:0}
.carom-plot{display:flex;flex-direction:column;gap:2px;font-size:12px}
.carom-plot b{font-weight:600}
.carom .carom-chart{display:block;width:100%;height:64px;border-radius:5px;fill:none;
background:var(--_wash);stroke-linejoin:round;forced-color-adjust:none}
.carom .carom-chart path{vector-effect:non-scaling-stroke}
.carom-scaled{display:flex;gap:4px}
.carom-scaled>svg{flex:1;min-width:0}
.carom-scale{position:relative;flex:none;width:42px;color:var(--_muted);line-height:0;white-space:nowrap}
.carom-scale>*{position:absolute;right:0}
.carom-axis{padding-left:46px;display:flex;justify-content:space-between;gap:8px;color:var(--_muted);direction:ltr}
.carom-key{display:grid;white-space:nowrap;font-variant-numeric:tabular-nums}
.carom-key>:not(:empty)::before{content:'';display:inline-block;width:14px;margin-inline-end:4px;
border-top:2px solid var(--_obstacle);vertical-align:middle;forced-color-adjust:none}
.carom-key>:last-child::before{border-top:2px dashed var(--_start)}`;

export const SIMULATION_RULES: string = TRANSPORT + PLOTS;
