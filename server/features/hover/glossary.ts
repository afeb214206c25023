import type { StandardName } from '../../../core/format/standard-templates';
import { t } from '../../../core/l10n';

type Meanings = Readonly<Record<string, string>>;

/** What a template is, and what each of its members means. All of it is Markdown. */
type Entry = readonly [summary: string, members?: Meanings];

const rgb = (): Meanings => ({
  red: t('Red, from 0 to 1.'),
  green: t('Green, from 0 to 1.'),
  blue: t('Blue, from 0 to 1.'),
});
const vertices = (): Meanings => ({
  nVertices: t('The number of vertices.'),
  vertices: t('The position of each vertex.'),
});
const patches = (): Meanings => ({
  ...vertices(),
  nPatches: t('The number of patches.'),
  patches: t('The control points of each patch.'),
});
const wraps = (): Meanings => ({
  u: t('Whether the texture wraps along u.'),
  v: t('Whether the texture wraps along v.'),
});
const floats = (): Meanings => ({ nFloats: t('The number of values.'), Floats: t('The values of the parameter.') });
const parameterName = (): Meanings => ({ ParamName: t('The name of the parameter in the effect file.') });
const parameterValue = (): Meanings => ({ Value: t('The value of the parameter.') });
const packedData = (): Meanings => ({
  nDWords: t('The number of values in `data`, for all vertices together.'),
  data: t('The data, one vertex after another. A float is stored as its 32 bits.'),
});
const internal = (): string => t('Internal data of D3DX. Do not edit it by hand.');

/** An entry is worded when it is asked for, by which time the user's language is known. */
export const GLOSSARY: Record<StandardName, () => Entry> = {
  Header: () => [
    t('Version data from old exporters. Direct3D ignores it.'),
    {
      major: t('The major version, usually 1.'),
      minor: t('The minor version, usually 0.'),
      flags: t('1 in a text file, 0 in a binary file.'),
    },
  ],
  Vector: () => [
    t('A position or a direction. The axes are left-handed.'),
    { x: t('The X part, usually right.'), y: t('The Y part, usually up.'), z: t('The Z part, usually forward.') },
  ],
  Coords2d: () => [
    t('A point on a texture.'),
    { u: t('0 is the left edge of the image, 1 the right edge.'), v: t('0 is the top of the image, 1 the bottom.') },
  ],
  Matrix4x4: () => [t('A transform.'), { matrix: t('Four rows of four: the X, Y and Z axes, then the translation.') }],
  ColorRGBA: () => [t('A colour with opacity.'), { ...rgb(), alpha: t('Opacity: 0 is invisible, 1 is solid.') }],
  ColorRGB: () => [t('A colour.'), rgb()],
  IndexedColor: () => [
    t('The colour of one vertex.'),
    { index: t('Which vertex, counted from 0.'), indexColor: t('The colour of that vertex.') },
  ],
  Boolean: () => [t('True or false.'), { truefalse: t('0 is false, 1 is true.') }],
  Boolean2d: () => [t('True or false for each direction of a texture.'), wraps()],
  MaterialWrap: () => [t('How the texture of a material wraps. Rarely used.'), wraps()],
  TextureFilename: () => [
    t('The texture of a Material.'),
    { filename: t('The image file, usually next to the model. Write each backslash twice.') },
  ],
  Material: () => [
    t('How a surface looks. It may hold a TextureFilename.'),
    {
      faceColor: t('The main (diffuse) colour and the opacity.'),
      power: t('The sharpness of highlights. Higher values make them smaller.'),
      specularColor: t('The colour of highlights.'),
      emissiveColor: t('The colour that the surface has even without light.'),
    },
  ],
  MeshFace: () => [
    t('One polygon.'),
    {
      nFaceVertexIndices: t('The number of corners of this face.'),
      faceVertexIndices: t('One index for each corner, counted from 0.'),
    },
  ],
  MeshFaceWraps: () => [
    t('How the texture wraps on each face. Rarely used.'),
    { nFaceWrapValues: t('The number of faces.'), faceWrapValues: t('The wrapping of each face.') },
  ],
  MeshTextureCoords: () => [
    t('Where each vertex of the Mesh lies on the texture.'),
    {
      nTextureCoords: t('The number of u, v pairs. It must equal the number of vertices.'),
      textureCoords: t('One u, v pair for each vertex. Outside 0 to 1, the texture repeats.'),
    },
  ],
  MeshMaterialList: () => [
    t('The materials of the Mesh, and which face uses which.'),
    {
      nMaterials: t('The number of materials in this list, written out or referenced.'),
      nFaceIndexes: t('The number of indices, usually one for each face. Direct3D gives other faces material 0.'),
      faceIndexes: t('The material of each face, counted from 0.'),
    },
  ],
  MeshNormals: () => [
    t('The directions in which the surface of the Mesh faces, for lighting.'),
    {
      nNormals: t('The number of normals.'),
      normals: t('The direction of each normal. Its length should be 1.'),
      nFaceNormals: t('The number of faces. It must be the same as in the Mesh.'),
      faceNormals: t('For each face of the Mesh, the normals that its corners use.'),
    },
  ],
  MeshVertexColors: () => [
    t('Colours for the vertices of the Mesh.'),
    { nVertexColors: t('The number of coloured vertices.'), vertexColors: t('Each entry is a vertex and its colour.') },
  ],
  Mesh: () => [
    t('A shape made of vertices and faces.'),
    {
      ...vertices(),
      nFaces: t('The number of faces.'),
      faces: t('The vertices of each face, clockwise when seen from the front.'),
    },
  ],
  FrameTransformMatrix: () => [
    t('The place of a Frame when it is not animated.'),
    { frameMatrix: t('Places the frame in its parent. Animation keys replace it.') },
  ],
  Frame: () => [t('A part or a bone of the model. It may hold a FrameTransformMatrix, meshes and other frames.')],
  FloatKeys: () => [
    t('The values of one animation key.'),
    { nValues: t('The number of values in this key.'), values: t('The values. Their meaning depends on `keyType`.') },
  ],
  TimedFloatKeys: () => [
    t('One animation key.'),
    { time: t('The time of the key, in ticks.'), tfkeys: t('The values of the key.') },
  ],
  AnimationKey: () => [
    t('Keys that move one frame.'),
    {
      keyType: t('0 is rotation, 1 scale, 2 translation, 4 matrix.'),
      nKeys: t('The number of keys that follow.'),
      keys: t('The keys, in time order.'),
    },
  ],
  AnimationOptions: () => [
    t('How an Animation should play. Direct3D ignores it.'),
    {
      openclosed: t('0 loops, 1 plays once. Direct3D ignores this and always loops.'),
      positionquality: t('0 moves along a spline, 1 in straight lines. Direct3D always uses straight lines.'),
    },
  ],
  Animation: () => [t('The motion of one frame. It holds a `{ FrameName }` and AnimationKey objects.')],
  AnimationSet: () => [t('One animation clip. It holds one Animation for each frame that it moves.')],
  InlineData: () => [t('Binary data inside the file. Rarely used.')],
  Url: () => [
    t('Where to find data outside the file.'),
    { nUrls: t('The number of addresses.'), urls: t('The addresses.') },
  ],
  ProgressiveMesh: () => [t('A mesh with several levels of detail, kept in a Url or InlineData. Rarely used.')],
  Guid: () => [
    t('A unique 128-bit identifier.'),
    {
      data1: t('The first 32 bits.'),
      data2: t('The second group: 16 bits.'),
      data3: t('The third group: 16 bits.'),
      data4: t('The last 8 bytes.'),
    },
  ],
  StringProperty: () => [
    t('A named piece of text.'),
    { key: t('The name of the property.'), value: t('The text of the property.') },
  ],
  PropertyBag: () => [t('A group of StringProperty objects.')],
  ExternalVisual: () => [
    t('An object that a plug-in draws. Rarely used.'),
    { guidExternalVisual: t('The identifier of the plug-in.') },
  ],
  RightHanded: () => [
    t('Says which axes the file uses. Direct3D ignores it.'),
    { bRightHanded: t('1 is right-handed, 0 is left-handed.') },
  ],
  XSkinMeshHeader: () => [
    t('Marks the Mesh as skinned. Without it, Direct3D ignores the SkinWeights.'),
    {
      nMaxSkinWeightsPerVertex: t('The most bones that move one vertex.'),
      nMaxSkinWeightsPerFace: t('The most bones that move one face.'),
      nBones: t('The number of SkinWeights objects in the Mesh.'),
    },
  ],
  VertexDuplicationIndices: () => [
    t('Which vertices of the Mesh are copies of each other. Not needed for drawing.'),
    {
      nIndices: t('The number of indices. It must equal the number of vertices.'),
      nOriginalVertices: t('The number of vertices without the copies.'),
      indices: t('For each vertex, the vertex that it is a copy of, or its own index.'),
    },
  ],
  FaceAdjacency: () => [
    t('Which triangles of the Mesh are neighbours.'),
    {
      nIndices: t('The number of indices: three for each triangle.'),
      indices: t('The triangle on the other side of each edge. 4294967295 means none.'),
    },
  ],
  SkinWeights: () => [
    t('The vertices that one bone moves.'),
    {
      transformNodeName: t('The name of the Frame that is the bone. Upper and lower case must match.'),
      nWeights: t('The number of vertices that the bone moves.'),
      vertexIndices: t('Those vertices of the Mesh, counted from 0.'),
      weights: t('How strongly the bone moves each one. All weights of a vertex should add up to 1.'),
      matrixOffset: t('Takes vertices from the space of the mesh to the space of the bone.'),
    },
  ],
  Patch: () => [
    t('One curved surface.'),
    {
      nControlIndices: t('The number of control points: 10 or 15 for a triangle, 16 for a rectangle.'),
      controlIndices: t('The vertices that are the control points, counted from 0.'),
    },
  ],
  PatchMesh: () => [t('A shape made of curved Bézier patches.'), patches()],
  PatchMesh9: () => [
    t('A shape made of curved patches.'),
    {
      Type: t('1 is a rectangle, 2 a triangle, 3 an N-patch.'),
      Degree: t('1 is linear, 2 quadratic, 3 cubic, 5 quintic.'),
      Basis: t('0 is Bézier, 1 B-spline, 2 Catmull-Rom.'),
      ...patches(),
    },
  ],
  EffectFloats: () => [t('An old form of EffectParamFloats.'), floats()],
  EffectString: () => [t('An old form of EffectParamString.'), parameterValue()],
  EffectDWord: () => [t('An old form of EffectParamDWord.'), parameterValue()],
  EffectParamFloats: () => [t('Sets a parameter of the effect to numbers.'), { ...parameterName(), ...floats() }],
  EffectParamString: () => [
    t('Sets a parameter of the effect to text.'),
    { ...parameterName(), Value: t('The value of the parameter, often a texture file.') },
  ],
  EffectParamDWord: () => [
    t('Sets a parameter of the effect to a whole number.'),
    { ...parameterName(), ...parameterValue() },
  ],
  EffectInstance: () => [
    t('A shader effect for a Material, with its parameters.'),
    { EffectFilename: t('The .fx file.') },
  ],
  AnimTicksPerSecond: () => [
    t('The speed of the animation sets after it.'),
    { AnimTicksPerSecond: t('The ticks in one second, for the sets after this. Without it, Direct3D uses 4800.') },
  ],
  CompressedAnimationSet: () => [
    t('One animation clip, packed by D3DX.'),
    {
      CompressedBlockSize: t('The size of the data, in bytes.'),
      TicksPerSec: t('The ticks in one second, for this clip.'),
      PlaybackType: t('0 loops, 1 plays once, 2 plays forwards and backwards.'),
      BufferLength: t('The number of values in the data: its size divided by 4, rounded up.'),
      CompressedData: t('The packed keys and frame names, four bytes in each value.'),
    },
  ],
  FVFData: () => [
    t('Extra data for each vertex of the Mesh, such as a second set of texture coordinates.'),
    { dwFVF: t('D3DFVF flags that say what data each vertex has.'), ...packedData() },
  ],
  VertexElement: () => [
    t('One kind of data in DeclData.'),
    {
      Type: t('How the data is stored (D3DDECLTYPE).'),
      Method: t('How the data is tessellated (D3DDECLMETHOD). Usually 0.'),
      Usage: t('What the data is for (D3DDECLUSAGE).'),
      UsageIndex: t('Numbers the elements that have the same usage, from 0.'),
    },
  ],
  DeclData: () => [
    t('Extra data for each vertex of the Mesh, such as normals and tangents.'),
    {
      nElements: t('The number of elements.'),
      Elements: t('The kinds of data that each vertex has.'),
      ...packedData(),
    },
  ],
  PMAttributeRange: () => [
    t('The part of a progressive mesh that has one material.'),
    {
      iFaceOffset: t('The first face of this part.'),
      nFacesMin: t('The number of faces at the lowest detail.'),
      nFacesMax: t('The number of faces at the highest detail.'),
      iVertexOffset: t('The first vertex of this part.'),
      nVerticesMin: t('The number of vertices at the lowest detail.'),
      nVerticesMax: t('The number of vertices at the highest detail.'),
    },
  ],
  PMVSplitRecord: () => [
    t('One step that adds detail to a progressive mesh, by splitting a vertex.'),
    { iFaceCLW: internal(), iVlrOffset: internal(), iCode: internal() },
  ],
  PMInfo: () => [
    t('The levels of detail of a progressive mesh, as D3DX saves them.'),
    {
      nAttributes: t('The number of parts.'),
      attributeRanges: t('The faces and vertices of each part.'),
      nMaxValence: t('The most edges that meet at one vertex.'),
      nMinLogicalVertices: t('The number of different positions at the lowest detail.'),
      nMaxLogicalVertices: t('The number of different positions at the highest detail.'),
      nVSplits: t('The number of steps that add detail.'),
      splitRecords: t('The steps that add detail.'),
      nAttributeMispredicts: t('The number of values that follow.'),
      attributeMispredicts: internal(),
    },
  ],
};
