export type Severity = 'error' | 'warning' | 'info' | 'hint';

export interface Rule {
  /** Unless the user chooses another. */
  readonly severity: Severity;
  /** One line, for lists of the rules. */
  readonly summary: string;
}

const error = (summary: string): Rule => ({ severity: 'error', summary });
const warning = (summary: string): Rule => ({ severity: 'warning', summary });
const info = (summary: string): Rule => ({ severity: 'info', summary });

/** Every diagnostic there is. Codes are public: one that has been released is never renamed or given another meaning. */
export const RULES = {
  'header-invalid': error('The file does not start with a DirectX header.'),
  'header-version': warning('The version in the header is neither 0302 nor 0303.'),
  'byte-order-mark': warning('A byte order mark or UTF-16 hides the header.'),
  'file-compressed': warning('The file is compressed, which Irrlicht cannot read.'),
  'brace-missing': error('An object, reference or template lacks a brace.'),
  'brace-extra': error('A closing brace closes nothing.'),
  'comment-block': error('The format has no block comments.'),
  'string-unclosed': error('A string lacks one of its quotes.'),
  'text-unexpected': error('Text belongs to no object, a space is not an ordinary one, or a name is in quotes.'),
  'string-quote': warning('A string has a quote inside it.'),
  'character-nul': warning('The text is padded with NUL characters.'),
  'end-of-file-mark': warning('The text ends with the byte 0x1A.'),
  'separator-missing': warning('A value is followed by no separator.'),
  'separator-extra': warning('A separator stands where none may.'),
  'separator-style': warning('The separators are legal, but not those that assimp expects.'),
  'guid-malformed': warning('A GUID has spaces in it, or the wrong number of digits.'),
  'guid-unsupported': warning('An object or a reference has a GUID.'),
  'data-truncated': error('Binary or compressed data ends early.'),
  'data-corrupt': error('Binary or compressed data is damaged.'),

  'template-invalid': error('A template declaration cannot be understood.'),
  'template-misspelt': warning('An unknown template name is nearly a standard one, or is one joined to a name.'),
  'template-case': warning('A standard template name is written in another case.'),
  'template-guid-missing': warning('A template is declared without a GUID.'),
  'template-guid-changed': warning('A standard template is declared with another GUID.'),
  'type-unsupported': warning('An object has DOUBLE or ULONGLONG values.'),
  'child-restricted': info('An object has a child that its declaration does not allow.'),
  'object-misplaced': warning('A part stands in an object that it is no part of.'),
  'object-repeated': info('A mesh has a second set of UVs, or a material a second texture.'),

  'number-malformed': error('A value is not a number.'),
  'number-form': warning('A number is written as .5 or 1e2.'),
  'decimal-comma': warning('A 0 and the value after it look like one number.'),
  'number-fractional': error('An integer has a fraction.'),
  'number-out-of-range': warning('A number is too large for its type.'),
  'integer-as-float': warning('A FLOAT is written without a decimal point.'),
  'float-as-integer': warning('An integer is written with a decimal point.'),
  'value-type': error('A string lacks its quotes, or stands for a number.'),
  'count-mismatch': error('A count is not the length of its array.'),
  'size-mismatch': error('A vector, colour or matrix has too few or too many values.'),
  'values-unreadable': error('The values of an object do not fit its template.'),

  'key-count': error('nKeys is not the number of keys.'),
  'key-value-count': error('The nValues of a key is not the number of its values.'),
  'key-size': error('A key has a number of values that its type does not take.'),
  'key-type-mismatch': error('All keys have the size of another key type.'),
  'key-type-unknown': error('The key type is not 0, 1, 2, 3 or 4.'),
  'key-type-3': warning('Matrix keys have type 3 instead of 4.'),
  'key-time-negative': error('The time of a key is below 0.'),
  'key-time-fractional': error('The time of a key is not a whole number.'),
  'key-time-repeated': warning('A key has the same time as the one before it.'),
  'key-time-order': warning('A key has an earlier time than the one before it.'),
  'key-shear': warning('A matrix key is sheared.'),
  'key-mirrored': warning('A frame turns between mirrored matrix keys.'),
  'key-matrix-scale': info('A matrix key has a scale, which Irrlicht loses.'),
  'key-block-duplicate': warning('An Animation has two blocks of keys of one type.'),
  'key-block-mixed': warning('An Animation has matrix keys beside others.'),
  'key-component-missing': warning('A component without keys resets the rest pose.'),
  'quaternion-zero': warning('All four values of a rotation are 0.'),
  'quaternion-not-unit': warning('The length of a rotation is not 1.'),
  'quaternion-sign': warning('Neighbouring rotations have opposite signs.'),
  'animation-empty': warning('An Animation has no keys.'),
  'animation-duplicate': warning('Two Animations of a set move one Frame.'),
  'animation-outside-set': warning('An Animation belongs to no AnimationSet.'),
  'tick-rate-invalid': error('AnimTicksPerSecond is 0 or less.'),
  'tick-rate-missing': warning('Key times are frame numbers, but no rate is given.'),
  'tick-rate-default': info('No rate is given, so each loader chooses its own.'),
  'tick-rate-late': warning('AnimTicksPerSecond is not before the sets at the top level.'),
  'tick-rate-varies': warning('The sets of a file have different rates.'),
  'compressed-set-invalid': error('A CompressedAnimationSet does not hold what it says.'),

  'target-missing': error('An Animation does not say which Frame it moves.'),
  'target-unknown': error('An Animation names no Frame of the file.'),
  'target-inline': warning('A Frame is written inside its Animation.'),
  'bone-unknown': error('A SkinWeights names no Frame of the file.'),
  'frames-absent': info('The frames that the file names are in another file.'),
  'reference-unknown': error('A reference leads nowhere.'),
  'reference-forward': warning('A reference comes before its object.'),
  'reference-unsupported': warning('A reference stands where only Direct3D follows it.'),
  'name-invalid': warning('A name has characters that Direct3D rejects, or is a reserved word.'),
  'name-captured': warning('A reference finds an earlier object of another type.'),
  'name-duplicate': info('Two frames, sets or referenced materials have one name.'),
  'frame-duplicate': warning('Two Frames have the name of an animation target or a bone.'),

  'index-out-of-range': error('An index points at something that is not there.'),
  'uv-count': error('A mesh does not have one UV pair for each vertex.'),
  'normal-faces': error('MeshNormals has other faces than its mesh.'),
  'material-count': error('nMaterials is not the number of materials in the list.'),
  'material-index-count': warning('A mesh does not have one material index for each face.'),
  'material-invisible': info('The alpha of a material is 0.'),
  'face-corners': warning('A face has fewer than three corners.'),
  'color-count': warning('A mesh does not have one colour for each vertex.'),
  'duplication-count': warning('The counts of VertexDuplicationIndices do not suit the mesh.'),
  'decldata-size': error('DeclData does not hold its elements for each vertex.'),
  'decldata-duplicate': warning('DeclData repeats the UVs of MeshTextureCoords.'),
  'decldata-only': info('Normals or UVs are only in DeclData, which assimp ignores.'),
  'fvfdata-size': warning('FVFData does not hold what its flags say for each vertex.'),

  'skin-header-missing': warning('A skinned mesh has no XSkinMeshHeader.'),
  'skin-bone-count': warning('nBones is not the number of SkinWeights.'),
  'skin-header-maximum': info('A vertex has more weights than the skin header says.'),
  'skin-unweighted': warning('A vertex of a skinned mesh has no weight.'),
  'skin-weight-sum': warning('The weights of a vertex do not add up to 1.'),
  'skin-influences': info('A vertex has more than four bones.'),

  'texture-missing': warning('A texture cannot be found.'),
  'texture-absolute': warning('A texture is named by an absolute path.'),
  'texture-case': warning('A texture is named in another case than its file.'),
  'texture-backslash': warning('A path has a single backslash.'),
  'texture-trail-byte': warning('A character of a file name ends in the byte of a backslash.'),

  'limit-size': error('The file is too large to read.'),
  'limit-depth': error('Objects are nested too deeply to read.'),
  'limit-frames': error('References multiply the model to too many frames.'),
  'limit-diagnostics': info('The file has more problems than are shown.'),
} satisfies Record<string, Rule>;

export type Code = keyof typeof RULES;

export const CODES = Object.keys(RULES) as Code[];

export function isCode(text: string): text is Code {
  return Object.hasOwn(RULES, text);
}
