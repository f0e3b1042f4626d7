const OVERLAY = `
.carom-overlay{pointer-events:none}
.carom-handles{isolation:isolate}
.carom-handles>*,.carom-zoom{pointer-events:auto}
.carom-pannable{cursor:move}
.carom .carom-pan{pointer-events:none;border-radius:9px}
.carom .carom-pan:focus-visible{outline-offset:-3px}
.carom-zoom{position:absolute;top:6px;right:6px;display:flex;gap:4px}
.carom .carom-zoom .carom-button{padding:3px 0;font-size:16px}
@media print{.carom-overlay{display:none}}`;

const HANDLES = `
.carom-pad,.carom-handle{position:absolute;transform:translate(-50%,-50%);cursor:grab;
touch-action:none;-webkit-tap-highlight-color:transparent}
.carom-pad{border-radius:50%}
.carom-pad[data-large]{touch-action:auto}
@media (pointer:coarse){.carom-pad{min-width:44px;min-height:44px}}
.carom-handle{z-index:2;width:24px;height:24px;border-radius:50%;forced-color-adjust:none}
.carom-handle::before,.carom-handle::after{content:'';position:absolute;box-sizing:border-box;
border-radius:50%}
.carom-handle::before{inset:2px;background:currentColor;opacity:.14}
.carom-handle::after{inset:7.5px;background:currentColor;box-shadow:0 0 0 1.5px var(--_paper)}
.carom-handle[data-shape=ring]::after{inset:3px;border:1.5px solid;background:none;box-shadow:none}
.carom-handle[data-shape=square]::before,.carom-handle[data-shape=diamond]::before{opacity:0}
.carom-handle[data-shape=square]::after,.carom-handle[data-shape=diamond]::after{inset:8px;
border:1.5px solid;border-radius:1.5px;background:var(--_paper)}
.carom-handle[data-shape=diamond]::after{rotate:45deg}
.carom-handle[data-pinned]::before{inset:1px;border:1.5px dashed;background:var(--_paper);opacity:1}
.carom .carom-handle:hover::before,.carom .carom-handle[data-held]::before{inset:0;opacity:.28}
.carom-handle[data-held]{z-index:3;cursor:grabbing}
.carom .carom-tether{position:absolute;border-top:1px dotted;transform-origin:0 0;
pointer-events:none;forced-color-adjust:none}
.carom .carom-pad[data-raised]{z-index:3!important;min-width:0;min-height:0}
.carom-handle[data-quiet]:not(:hover,:focus),
[data-quiet]:not(:hover,:focus)+.carom-tether{opacity:0}
@media (prefers-reduced-motion:no-preference){.carom-handle::before{transition:inset .1s,opacity .1s}}`;

const NUMBERS = `
.carom-numbers{display:flex;flex-wrap:wrap;align-items:center;gap:2px 10px;padding:4px 14px;
border-top:1px solid var(--_rule);color:var(--_muted);font-size:12px}
@media print{.carom-numbers{display:none}}
.carom-numbers>:first-child{flex:1 1 50px;max-width:max-content}
.carom .carom-field{display:flex;align-items:center;gap:4px;margin:0;font:inherit}
.carom .carom-number{all:unset;box-sizing:border-box;width:66px;height:24px;padding:0 5px;
border-bottom:1px solid var(--_muted);background:var(--_wash);color:var(--_ink);cursor:text;
font-variant-numeric:tabular-nums;-webkit-user-select:text;user-select:text}
@media (pointer:coarse){.carom .carom-number{width:76px;font-size:16px}}
.carom-complaint{flex-basis:100%;color:var(--_ink);font-weight:600}`;

export const HANDLE_RULES: string = OVERLAY + HANDLES + NUMBERS;
