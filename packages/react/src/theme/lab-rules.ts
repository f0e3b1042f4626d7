const PANELS = `
.carom-lab,.carom-readings,.carom-box{display:flex;flex-direction:column;gap:10px;min-width:0}
.carom-readings{font-variant-numeric:tabular-nums}
.carom-readings[aria-busy=true]{opacity:.6}
.carom-lab b{font-weight:600}
.carom-lab small{display:block;color:var(--_muted);font-size:12px}
.carom-lab small:empty{margin-top:-6px}
.carom-lab [role=alert]{grid-column:1/-1;padding-inline-start:8px;border-inline-start:3px solid var(--_start)}
.carom-box{gap:6px;padding:8px 10px;border-radius:7px;background:var(--_wash)}
.carom-box .carom-buttons{align-items:center}
.carom-box progress{flex:1;accent-color:var(--_obstacle)}
.carom-switches{display:grid;grid-template-columns:repeat(auto-fill,minmax(140px,1fr));gap:0 10px}
.carom .carom-lab .carom-select{max-width:11em}
.carom .carom-toggle input.carom-entry{box-sizing:border-box;width:5em;height:26px;padding:0 6px;
border:1px solid var(--_muted);border-radius:6px;background:var(--_paper);color:var(--_ink);
font:inherit;cursor:text}
.carom-sliders{display:grid;grid-template-columns:fit-content(38%) minmax(60px,1fr) auto;
align-items:center;gap:2px 10px}
.carom-slider{display:contents}
.carom-slider>:first-child::first-letter{text-transform:uppercase}
.carom-slider .carom-toggle{white-space:nowrap}
@media print{.carom-box{display:none}.carom .carom-slider .carom-toggle{display:inline-flex!important}}`;

const READINGS = `
.carom-scroll{overflow-x:auto}
.carom .carom-table{display:table;width:100%;margin:0;border:0;border-collapse:separate;
border-spacing:0;font:inherit;
font-size:13px;overflow-wrap:normal}
.carom .carom-table tr{border:0;background:none}
.carom .carom-table :is(th,td){padding:2px 5px;border:0;border-bottom:1px solid var(--_rule);
color:inherit;font-weight:400;text-align:end;white-space:nowrap}
.carom .carom-table td{width:4.4em;min-width:3.6em}
.carom .carom-table thead th{color:var(--_muted);font-size:12px;line-height:1.25;
vertical-align:bottom;white-space:normal;word-break:keep-all}
.carom .carom-table tr>:first-child{position:sticky;left:0;width:1%;padding-inline-start:0;
background:var(--_paper);text-align:start}
.carom-table i{display:inline-block;width:9px;height:9px;margin-inline-end:5px;border-radius:50%}
.carom-scroll+*{margin-top:4px}
.carom-charts{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(270px,100%),1fr));gap:10px 20px}
.carom .carom-graph{display:block;width:100%;height:auto;overflow:visible;font-size:12px;direction:ltr;
forced-color-adjust:none;-webkit-user-select:none;user-select:none}
.carom-graph[data-timed]{cursor:crosshair;touch-action:pan-y}`;

const BESIDE = `
@media screen{
.carom[data-beside]:not([data-present])>.carom-body{min-height:var(--_panel);padding-right:46%;
background:linear-gradient(var(--_rule),var(--_rule)) 54% 0/1px 100% no-repeat}
.carom[data-beside]:not([data-present]) .carom-lab{position:absolute;top:0;right:0;width:46%;padding:10px 14px}
.carom[data-beside] .carom-charts{grid-template-columns:repeat(auto-fit,minmax(min(240px,100%),1fr))}}`;

const PRESENTED = `
@media screen and (min-aspect-ratio:5/4){
.carom[data-present=aside] .carom-lab{position:absolute;top:0;left:56%;box-sizing:border-box;
width:calc(44%/var(--_fit,1));height:calc(100%/var(--_fit,1));padding:10px 14px;
border-left:1px solid var(--_rule);overflow:auto;transform:scale(var(--_fit,1));transform-origin:0 0}
.carom[data-present=aside] .carom-lab>*{flex:none}
.carom[data-present=aside] .carom-table td{min-width:0}
.carom[data-present=aside] .carom-charts{grid-template-columns:repeat(auto-fit,minmax(min(220px,100%),1fr))}}`;

export const LAB_RULES: string = PANELS + READINGS + BESIDE + PRESENTED;
