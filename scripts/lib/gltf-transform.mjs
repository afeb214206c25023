// The entry of the bundle that the command loads only to export.
export * from '@gltf-transform/core';
export * from '@gltf-transform/extensions';
