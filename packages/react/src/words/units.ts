// Each entry is the names of one unit, as `nameOf` leaves them.
const UNITS = [
  '% percent pct',
  '° deg degree 度',
  'rad radian 弧度',
  's sec second 秒 秒钟',
  'ms millisecond 毫秒',
  'min minute 分钟',
  'm metre meter 米',
  'cm centimetre centimeter 厘米',
  'mm millimetre millimeter 毫米',
  'km kilometre kilometer 千米 公里',
  'px pixel 像素 个像素',
  'unit 单位 个单位',
  'kg kilogram 千克 公斤',
  'g gram 克',
  'N newton 牛 牛顿',
  'J joule 焦 焦耳',
  'frame 帧',
  'time look check test impact hit bounce 次',
  'pair 对',
  'ball cell step 个',
].map((names) => names.split(' '));

/** The first name of a known unit, in the singular or the plural, and any other text as it is. */
function nameOf(word: string): string {
  const spellings = [word, word.toLowerCase(), word.toUpperCase()];
  if (word.length > 3) spellings.push(word.toLowerCase().replace(/s$/, ''));
  for (const spelling of spellings) {
    const name = UNITS.find((names) => names.includes(spelling))?.[0];
    if (name) return name;
  }
  return word;
}

/** "pixels a second", "px/s" and "像素每秒" all give px, / and s. */
function partsOf(unit: string): string[] {
  return unit
    .replace(/per cent/i, '%')
    .replace(/^fps$/i, 'frame/s')
    .replace(/ (?:per|an?) |每/gi, '/')
    .split(/(\/|\^-?\d)|[ ·*]/)
    .filter(Boolean)
    .map(nameOf);
}

/** Whether two texts name one unit. */
export function sameUnit(first: string, second: string): boolean {
  return partsOf(first).join(' ') === partsOf(second).join(' ');
}

/** Whether a text is a common unit, or is made of them. */
export function isUnit(text: string): boolean {
  const known = (part: string): boolean => UNITS.some(([name]) => name === part);
  const parts = partsOf(text);
  return known(parts[0] ?? '') && parts.every((part) => known(part) || /^[/^]/.test(part));
}
