/** The CSS of `Activity`. Its colours are those that `.carom` sets. */
export const RULES: string = `
.carom-activity{outline:none;display:grid;grid-template-columns:minmax(0,1fr);gap:16px}
.carom-activity .carom{font-size:15px}
.carom-activity .carom.carom-card{padding:12px 14px}
.carom-card>*+*{margin-top:8px}
.carom-activity .carom-name{font-size:20px;font-weight:650;line-height:1.3}
.carom-asked{padding:12px 14px 10px;line-height:1.6}
.carom-asked math{font-size:1.1em;font-family:'Cambria Math','STIX Two Math','Latin Modern Math','Noto Sans Math',math}
.carom-wording{display:block;overflow-x:auto;overflow-y:hidden}
.carom-activity .carom-top{display:flex;justify-content:space-between;gap:12px;margin-bottom:2px}
.carom-activity b{font-weight:650}
.carom-activity .carom-aside{color:var(--_muted);font-size:13px}
.carom-givens{font-size:14px}
.carom-givens summary{width:fit-content;padding:2px 0;color:var(--_muted);cursor:pointer}
.carom-activity .carom-givens ul{margin:2px 0 0;padding:0;list-style:none}
.carom-activity .carom-givens li{margin:0;padding-left:1em;text-indent:-1em}
.carom-activity .carom-row{gap:8px 12px}
.carom-activity .carom .carom-entry .carom-button{padding:6px 14px}
.carom-activity .carom .carom-main>.carom-button{border-color:var(--_ink);font-weight:600}
.carom-main{display:flex}
.carom-activity .carom-box{display:flex;align-items:center;gap:8px;margin:0;white-space:nowrap}
.carom-activity .carom-box input{all:unset;box-sizing:border-box;width:96px;height:34px;padding:0 8px;
border:1px solid var(--_muted);border-radius:7px;font-size:16px;cursor:text}
.carom-activity .carom-box input[name=name]{width:180px}
.carom-activity .carom-box input[readonly]{border-color:var(--_rule);background:var(--_wash)}
.carom-options{display:flex;flex-wrap:wrap;gap:6px}
.carom-activity .carom-option{display:flex;flex:1 1 auto;align-items:center;gap:8px;margin:0;
padding:7px 12px;border:1px solid var(--_rule);border-radius:7px;cursor:pointer}
.carom-activity .carom-option[data-chosen=true]{border-color:var(--_obstacle)}
.carom-activity .carom-option input{flex:none;width:16px;height:16px;margin:0;accent-color:var(--_obstacle)}
.carom-activity .carom-said:empty{margin:-8px 0 0}
.carom-activity .carom-card .carom-said:empty{margin:0}
.carom-said>div{padding:8px 12px;border-left:3px solid var(--_muted);border-radius:0 7px 7px 0;
background:var(--_wash)}
.carom-said>[data-verdict=right]{border-color:var(--_end)}
.carom-said>[data-verdict=wrong]{border-color:var(--_start)}`;
