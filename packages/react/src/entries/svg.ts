// @carom/react/svg: pictures without React or a browser.
export { sceneToSvg, type SvgOptions } from '../export/scene-to-svg.ts';
export { escapeXml } from '../export/xml.ts';
export { simulationToSvg, type SimulationSvgOptions } from '../simulation/to-svg.ts';
export { wordsFrom } from '../words/words.ts';
