// carom-activity.js
import { defineActivity } from './element/define-activity.tsx';

defineActivity();
