const LONGEST_NAME = 60;
const KEEP_MS = 60_000;
const PNG_SCALE = 3;

/** A name that every file system takes, made from a scene's title. */
export function fileName(title: string | undefined, extension: string): string {
  const words = (title ?? '').match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['scene'];
  return `${Array.from(words.join('-')).slice(0, LONGEST_NAME).join('')}.${extension}`;
}

/** Has the browser save a file. */
export function download(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // No event tells when the browser has finished reading it.
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/** An SVG document as a PNG of three times its size, in a browser. Null if the browser cannot make one. */
export async function svgToPng(svg: string): Promise<Blob | null> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [image.width * PNG_SCALE, image.height * PNG_SCALE];
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
