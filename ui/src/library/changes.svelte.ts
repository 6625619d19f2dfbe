import { on } from '../core/transport';

/** Goes up when games are deleted or restored. A screen that lists or counts games reads them again then. */
export const libraryChanges = $state({ count: 0 });

on('library.changed', () => libraryChanges.count++);
