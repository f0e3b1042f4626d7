/** The texts that only the elements need, in English. */
export const en = {
  loading: 'Loading the scene…',
  address: 'The scene’s file has no valid address.',
  disk: 'A page opened from disk may not read other files. Put the scene in the scene attribute, or put the page on a web server.',
  network:
    'The scene’s file could not be fetched. The network may be down, its site may not share it (CORS), or this page’s security policy may forbid it.',
  status: 'The server did not send the scene’s file.',
  page: 'This address leads to a web page, not a scene’s file. Use the address of the file itself, and check that it needs no sign-in.',
  size: 'The scene’s file is too large.',
  encoding: 'The scene’s file is not text in UTF-8. Save it again in that encoding.',
  'activity.loading': 'Loading the activity…',
  'activity.unfetched':
    'The activity’s file could not be fetched. It must be JSON, on a web server that shares it with this page.',

  'attribute.bad': 'The attribute {name} must be {expected}, but is {text}',
  'attribute.unknown': 'The attribute {name} has the unknown name {word}. It takes {known}',
  crowded:
    "The scene has {count} balls and obstacles, but a sweep's limit is {most}. Use <carom-simulation>",
  'expected.flag': 'left empty, "true" or "false"',
  'expected.positive': 'a number above 0',
  'expected.upTo': 'a number above 0 and at most {most}',
  'expected.fraction': 'a number from 0 to 1',
  'expected.oneOf': 'one of {names}',
  'expected.numbers': '{count} numbers: the x and y of each point',
  'expected.view': 'x, y, and a width and height above 0, such as "0 0 340 200"',
  'expected.ratio': 'width over height, such as "1.5" or "16/9"',
  'expected.messages': 'a JSON object of texts',
  'expected.text': 'text in quotes',
  'known.names': '{names}',
  'known.keys': 'keys such as figure.name',
  'known.paths': 'paths such as balls.0.center or obstacles.*.radius',
  'known.colors': 'CSS colours, and {names}',
};
