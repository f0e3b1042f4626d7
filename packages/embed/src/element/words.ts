import type { LoadFault } from '../scene/fetch-text.ts';

type Texts = Readonly<Record<LoadFault | 'loading', string>>;

const en: Texts = {
  loading: 'Loading the scene…',
  address: 'The scene’s file has no valid address.',
  disk: 'A page opened from disk may not read other files. Put the scene in the scene attribute, or put the page on a web server.',
  network:
    'The scene’s file could not be fetched. The network may be down, its site may not share it (CORS), or this page’s security policy may forbid it.',
  status: 'The server did not send the scene’s file.',
  page: 'This address leads to a web page, not a scene’s file. Use the address of the file itself, and check that it needs no sign-in.',
  size: 'The scene’s file is too large.',
  encoding: 'The scene’s file is not text in UTF-8. Save it again in that encoding.',
};

const zh: Texts = {
  loading: '正在加载场景…',
  address: '场景文件的地址无效。',
  disk: '从本地直接打开的网页不能读取其他文件。请把场景写进 scene 属性，或把网页放到服务器上。',
  network:
    '无法获取场景文件。可能是网络不通、对方网站不允许跨域读取（CORS），或本页的安全策略禁止访问。',
  status: '服务器没有返回场景文件。',
  page: '这个地址指向的是网页，不是场景文件。请使用文件本身的地址，并确认无需登录即可访问。',
  size: '场景文件太大。',
  encoding: '场景文件不是 UTF-8 编码的文本。请用该编码重新保存。',
};

/** The texts that only the elements need. */
export function textsIn(locale: string): Texts {
  return /^zh($|[-_])/i.test(locale) ? zh : en;
}
