// A canvas cannot follow a CSS variable. Each probe takes one and reports a change by ending a
// transition, so nothing has to poll.
const PROBES = `
.carom .carom-probe{position:absolute;visibility:hidden;forced-color-adjust:none;
transition:color 1ms,font-family 1ms!important;transition-behavior:allow-discrete!important}`;

const LAYERS = `
.carom-frame{position:relative;width:100%;max-height:var(--carom-max-height,440px);
min-height:var(--carom-min-height,120px);overflow:hidden;overflow:clip;border-radius:9px;
direction:ltr;-webkit-user-select:none;user-select:none}
.carom .carom-layer{position:absolute;inset:0;width:100%;height:100%;max-width:none;margin:0}
.carom .carom-layer .konvajs-content,.carom .carom-layer canvas{width:100%!important;
height:100%!important}
.carom svg.carom-layer{forced-color-adjust:none;pointer-events:none}
.carom svg.carom-layer path{vector-effect:non-scaling-stroke}`;

export const PICTURE_RULES: string = PROBES + LAYERS;
