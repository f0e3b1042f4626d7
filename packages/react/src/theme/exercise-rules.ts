/** The CSS of `Exercise`. */
export const EXERCISE_RULES: string = `
.carom.carom-exercise{font-size:15px}
@supports (color:color-mix(in srgb,red,red)){
.carom.carom-exercise{background:color-mix(in srgb,var(--_obstacle) 5%,var(--_paper))}}
.carom-sheet{contain:inline-size;display:flex;flex-direction:column;gap:10px;
padding:12px clamp(8px,2.5%,16px) 14px}
.carom-heading{display:flex;justify-content:space-between;gap:12px;margin-bottom:-6px;font-size:14px}
.carom-sheet b{font-weight:650}
.carom-question,.carom-feedback{line-height:1.6}
.carom-solved::before,.carom-feedback [data-verdict=right]>b::before{content:'✓ ';content:'✓ '/'';
color:var(--_end);font-weight:700}
.carom-sheet>.carom-row{gap:8px}
.carom .carom-sheet>.carom-row>.carom-button{padding:6px 14px}
.carom .carom-sheet>.carom-row>.carom-button:first-of-type{border-color:var(--_ink);font-weight:600}
.carom-choices{display:flex;flex-wrap:wrap;gap:6px}
.carom .carom-choice-card{display:flex;flex:1 1 auto;align-items:center;gap:8px;margin:0;
padding:7px 12px;border:1px solid var(--_rule);border-radius:7px;background:var(--_paper);
font:inherit;cursor:pointer}
@supports selector(:has(a)){
.carom .carom-choice-card:has(:checked){border-color:var(--_obstacle)}}
.carom .carom-choice-card input{all:revert;flex:none;width:16px;height:16px;margin:0;
accent-color:var(--_obstacle)}
.carom .carom-answer{display:flex;align-items:center;gap:8px;margin:0;font:inherit}
.carom .carom-answer input{all:unset;box-sizing:border-box;width:96px;height:34px;padding:0 8px;
border:1px solid var(--_muted);border-radius:7px;background:var(--_paper);font-size:16px;cursor:text}
.carom-feedback:empty{margin-top:-10px}
.carom-feedback>div{padding:8px 12px;border-left:3px solid var(--_muted);border-radius:0 7px 7px 0;
background:var(--_paper)}
.carom-feedback>[data-verdict=right]{border-color:var(--_end)}
.carom-feedback>[data-verdict=wrong]{border-color:var(--_start)}`;
