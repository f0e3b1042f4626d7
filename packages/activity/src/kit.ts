// All that the headless code takes from the kit. The build bundles this file: keep its types out of exports.
export { escapeXml, simulationToSvg, wordsFrom } from '@carom/react/svg';
