// The body is laid out small and scaled up, so that text, strokes and handles all grow together.
export const PRESENT_RULES: string = `
.carom-present{position:relative;order:-1;height:0;margin-bottom:-8px}
.carom .carom-present .carom-button{position:absolute;right:-8px;bottom:17px;padding:5px 6px;line-height:0}
.carom-corners{display:inline-block;box-sizing:border-box;width:14px;height:14px;border:1.5px solid;
clip-path:polygon(0 0,35% 0,35% 35%,65% 35%,65% 0,100% 0,100% 35%,65% 35%,65% 65%,100% 65%,100% 100%,
65% 100%,65% 65%,35% 65%,35% 100%,0 100%,0 65%,35% 65%,35% 35%,0 35%)}
.carom-presenting{gap:6px}
.carom-presenting>:nth-child(3){margin-inline-end:auto}
@media screen{
.carom.carom[data-present]{position:fixed;inset:0;z-index:2147483647;width:auto;max-width:none;
margin:0;border:0;border-radius:0;outline:0;overflow:hidden}
.carom[data-present]>.carom-body{position:absolute;top:0;left:0;display:flex;flex-direction:column;
width:calc(100%/var(--_zoom));height:calc(100%/var(--_zoom));transform:scale(var(--_zoom));
transform-origin:0 0}
.carom[data-present] .carom-frame{flex:1;min-height:0;max-height:none;aspect-ratio:auto!important}
.carom[data-present] .carom-below{max-height:60%;overflow:auto}
@media (min-aspect-ratio:5/4){
.carom[data-present=aside]>.carom-body{padding-right:calc(44%/var(--_zoom))}}}`;
