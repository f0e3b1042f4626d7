import { refuseWord } from './words.ts';

// A colour goes into CSS and SVG as it is, so none may hold a quote, a bracket of its own or a URL.

/** The named colours of CSS Color 4. A canvas ignores any other name without a word. */
export const COLOR_NAMES: readonly string[] = `
aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue blueviolet
brown burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson cyan
darkblue darkcyan darkgoldenrod darkgray darkgreen darkgrey darkkhaki darkmagenta darkolivegreen
darkorange darkorchid darkred darksalmon darkseagreen darkslateblue darkslategray darkslategrey
darkturquoise darkviolet deeppink deepskyblue dimgray dimgrey dodgerblue firebrick floralwhite
forestgreen fuchsia gainsboro ghostwhite gold goldenrod gray green greenyellow grey honeydew
hotpink indianred indigo ivory khaki lavender lavenderblush lawngreen lemonchiffon lightblue
lightcoral lightcyan lightgoldenrodyellow lightgray lightgreen lightgrey lightpink lightsalmon
lightseagreen lightskyblue lightslategray lightslategrey lightsteelblue lightyellow lime
limegreen linen magenta maroon mediumaquamarine mediumblue mediumorchid mediumpurple
mediumseagreen mediumslateblue mediumspringgreen mediumturquoise mediumvioletred midnightblue
mintcream mistyrose moccasin navajowhite navy oldlace olive olivedrab orange orangered orchid
palegoldenrod palegreen paleturquoise palevioletred papayawhip peachpuff peru pink plum
powderblue purple rebeccapurple red rosybrown royalblue saddlebrown salmon sandybrown seagreen
seashell sienna silver skyblue slateblue slategray slategrey snow springgreen steelblue tan teal
thistle transparent tomato turquoise violet wheat white whitesmoke yellow yellowgreen`
  .trim()
  .split(/\s/);

const HEX = '#(?:[\\da-f]{3,4}|[\\da-f]{6}|[\\da-f]{8})';
const PART = '(?:[+-]?(?:\\d+(?:\\.\\d+)?|\\.\\d+)(?:e[+-]?\\d+)?(?:%|deg|g?rad|turn)?|none)';
const PARTS = `${PART}(?:(?: *, *${PART}){2,3}|(?: +${PART}){2}(?: */ *${PART})?)`;
const FUNCTION = `(?:(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\\(|color\\( *[a-z][a-z\\d-]* ) *${PARTS} *\\)`;
const NUMERIC = new RegExp(`^(?:${HEX}|${FUNCTION})$`, 'i');

export function checkColor(value: string, path: string): void {
  // Letters first, since the Kelvin sign has a "k" for its lower case.
  if (/^[a-z]+$/i.test(value) ? COLOR_NAMES.includes(value.toLowerCase()) : NUMERIC.test(value))
    return;
  const words = 'a colour, such as "teal", "#e69f00" or "rgb(0 114 178)"';
  refuseWord('out-of-range', path, value, words, { type: 'color' }, COLOR_NAMES);
}
