// Each test file gets the project's modules afresh, since a harness adds its hooks as it loads.
import { vi } from 'vitest';

vi.resetModules();
