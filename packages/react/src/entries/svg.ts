// @carom/react/svg: pictures without React or a browser.
export { sceneToSvg, type SvgOptions } from '../export/scene-to-svg.ts';
