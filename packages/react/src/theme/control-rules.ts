const INPUTS = `
.carom-row{display:flex;flex-wrap:wrap;align-items:center;gap:6px 16px}
.carom-row:empty{display:none}
.carom .carom-button{all:unset;box-sizing:border-box;min-width:28px;padding:3px 10px;
border:1px solid var(--_rule);border-radius:7px;background:var(--_paper);color:var(--_ink);
line-height:20px;text-align:center;white-space:nowrap;cursor:pointer}
.carom .carom-button:hover{background:var(--_wash)}
.carom .carom-button[aria-disabled=true]{background:none;opacity:.45;cursor:default}
.carom .carom-toggle{display:inline-flex;align-items:center;gap:6px;min-height:26px;margin:0;
font:inherit;cursor:pointer}
.carom .carom-toggle input{all:revert;flex:none;width:16px;height:16px;margin:0;cursor:pointer;
accent-color:var(--_obstacle)}
.carom-scrubber{display:flex;flex:1 1 170px;align-items:center;gap:8px}
.carom-track{position:relative;flex:1;direction:ltr}
.carom .carom-track input{all:revert;position:relative;display:block;width:100%;height:26px;
margin:0;background:none;cursor:pointer;accent-color:var(--_obstacle)}
.carom-tick{position:absolute;top:1px;bottom:1px;margin-left:-1px;border-left:2px solid}
.carom-reading{min-width:4.9em;font-variant-numeric:tabular-nums;white-space:nowrap}
.carom-symbol{font:italic 16px/1 var(--_math)}
.carom [class*=carom-]:focus-visible,.carom [class*=carom-] input:focus-visible{
outline:2px solid var(--_ink);outline-offset:1px}
@media print{.carom-button,.carom-toggle,.carom-scrubber{display:none!important}}`;

const STEPS = `
.carom-stepper{display:flex;flex-direction:column;gap:6px}
.carom-stepper[data-open]{flex-basis:100%}
.carom-stepper .carom-row{gap:6px}
.carom-position{flex:1;padding:0 4px;color:var(--_muted);font-size:13px;white-space:nowrap;
font-variant-numeric:tabular-nums}
.carom-subject{margin-bottom:-6px;font-weight:600}
.carom-subject::first-letter{text-transform:uppercase}
.carom-formula{display:flex;flex-wrap:wrap;align-items:baseline;gap:0 24px;padding:4px 10px;border-radius:7px;
background:var(--_wash);font:17px/28px var(--_math);direction:ltr}
.carom-formula span{white-space:pre-wrap;overflow-wrap:normal}
.carom-side{display:inline-block}
.carom .carom-term{all:unset;padding:2px 1px;border-radius:4px;font-style:italic;cursor:default;
white-space:nowrap;text-decoration:underline dotted 1px;text-underline-offset:4px}
.carom .carom-term[data-upright]{font-style:normal}
.carom-formula [data-lit],.carom .carom-term[data-lit]{border-radius:4px;
background:var(--_paper);box-shadow:0 0 0 2px currentColor;text-decoration:none}
@media (forced-colors:active){.carom-formula [data-lit]{outline:2px solid}}`;

const CANDIDATES = `
.carom .carom-candidates{display:grid;
grid-template-columns:repeat(auto-fit,minmax(max(min(260px,100%),40%),1fr));
gap:0 16px;margin:0;padding:0;list-style:none;color:var(--_muted);font-size:13px}
.carom .carom-candidate{display:flex;gap:6px;margin:0;padding:0;line-height:20px}
.carom-candidate>:first-child{flex:none;width:1em;text-align:center}
.carom .carom-candidate[data-verdict=winner]{color:var(--_ink);font-weight:600}
.carom .carom-candidate[data-lit]{color:var(--_ink);text-decoration:underline}`;

export const CONTROL_RULES: string = INPUTS + STEPS + CANDIDATES;
