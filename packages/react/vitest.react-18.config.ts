import { browserProject } from './test/browser/harness/project.ts';

export default browserProject('react-18', '../../tooling/react-18');
