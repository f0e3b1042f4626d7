import { browserProject } from './test/browser/harness/project.ts';

export default browserProject('react-19', '.');
