export { download, fileName } from '@carom/react';
