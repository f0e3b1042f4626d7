import type { en } from './en.ts';

/** The texts that only the elements need, in Simplified Chinese. */
export const zh: typeof en = {
  loading: '正在加载场景…',
  address: '场景文件的地址无效。',
  disk: '从本地直接打开的网页不能读取其他文件。请把场景写进 scene 属性，或把网页放到服务器上。',
  network:
    '无法获取场景文件。可能是网络不通、对方网站不允许跨域读取（CORS），或本页的安全策略禁止访问。',
  status: '服务器没有返回场景文件。',
  page: '这个地址指向的是网页，不是场景文件。请使用文件本身的地址，并确认无需登录即可访问。',
  size: '场景文件太大。',
  encoding: '场景文件不是 UTF-8 编码的文本。请用该编码重新保存。',
  'activity.loading': '正在加载作业…',
  'activity.unfetched': '无法获取作业文件。文件须为 JSON，并放在允许本页读取的网站上。',

  'attribute.bad': '属性 {name} 必须是{expected}，现在却是 {text}',
  'attribute.unknown': '属性 {name} 中的 {word} 无法识别。可以使用{known}',
  crowded:
    '场景中共有 {count} 个小球和障碍物，而扫掠图最多支持 {most} 个。请改用 <carom-simulation>',
  'expected.flag': '空值、"true" 或 "false"',
  'expected.positive': '大于 0 的数',
  'expected.upTo': '大于 0 且不超过 {most} 的数',
  'expected.fraction': '介于 0 和 1 之间的数',
  'expected.oneOf': '以下之一：{names}',
  'expected.numbers': '{count} 个数，即各点的 x 和 y',
  'expected.view': '四个数：x、y，以及大于 0 的宽和高，例如 "0 0 340 200"',
  'expected.ratio': '宽高比，例如 "1.5" 或 "16/9"',
  'expected.messages': '由文本组成的 JSON 对象',
  'expected.text': '带引号的文本',
  'known.names': '：{names}',
  'known.keys': '形如 figure.name 的键',
  'known.paths': '形如 balls.0.center 或 obstacles.*.radius 的路径',
  'known.colors': '任何 CSS 颜色，以及 {names}',
};
