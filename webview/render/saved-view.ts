// The view's part of the saved state. Later releases must still open it: add fields, with defaults.
import * as v from 'valibot';

const finite = v.pipe(v.number(), v.finite());
const vector = v.tuple([finite, finite, finite]);
const off = v.fallback(v.boolean(), false);

const framingSchema = v.object({
  centre: vector,
  radius: v.pipe(finite, v.gtValue(0)),
  /** The height of the grid, along the axis that is up. */
  floor: finite,
  isZUp: v.boolean(),
});

const optionsSchema = v.object({
  showsGrid: v.fallback(v.boolean(), true),
  showsSkeleton: off,
  showsNames: off,
  /** The rest pose, faintly, beside the animated one. */
  showsGhost: off,
  /** The rest pose instead of the animated one. */
  showsRestPose: off,
  showsWireframe: off,
  showsNormals: off,
  showsBackFaces: off,
  showsSharpPixels: off,
  showsWeights: off,
  showsPath: off,
  showsGizmo: off,
  skinsOnCpu: off,
});

export const viewSchema = v.object({ framing: framingSchema, eye: vector, target: vector, ...optionsSchema.entries });

export type SavedView = v.InferOutput<typeof viewSchema>;

/** The part of the model's space that the view is about. */
export type Framing = v.InferOutput<typeof framingSchema>;

export type ViewOptions = Readonly<v.InferOutput<typeof optionsSchema>>;

export function optionsOf(saved: SavedView | undefined): ViewOptions {
  return v.parse(optionsSchema, saved ?? {});
}
