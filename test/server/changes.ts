import { finished } from '../../core/format/edit';
import { draftChanges } from '../../server/documents';

export const applyChanges = (document, changes) => finished(draftChanges({ document, isRough: false }, changes));
