import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Projects with files that run for minutes. */
const SLOW = ['site', 'stories'];

const isQuick = ({ project }: TestSpecification): number => Number(!SLOW.includes(project.name));

/** Vitest takes projects by name, which leaves one worker on a long file after the rest have ended. */
export class ShortFilesLast extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    return (await super.sort(files)).sort((a, b) => isQuick(a) - isQuick(b));
  }
}
