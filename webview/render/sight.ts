import type { BoundMix } from '../../core/animation/binding';
import { Pose } from '../../core/animation/pose';
import { memo } from '../../core/memo';
import { NO_FRAME, type Scene } from '../../core/scene/scene';
import type { FrameChoices } from '../frame-choices';
import type { Player } from '../player/player';
import { hasFaces } from '../scene-content';
import { type Affordable, withinFrames } from './budget';
import type { ViewOptions } from './saved-view';
import { Watch } from './watch';

/** What is to be seen at one moment, wherever the camera stands. */
export interface Sight {
  readonly pose: Pose;
  /** A pose is written in place, so this tells when it has changed. */
  readonly poseVersion: number;
  /** The pose to show faintly beside it. */
  readonly ghost: Pose | undefined;
  readonly bound: BoundMix;
  /** Tells when more than the time has changed in `bound`. */
  readonly mixVersion: number;
  readonly toStage: Float64Array;
  readonly choices: FrameChoices;
  /** The selected frame, if it is among those drawn. */
  readonly selected: number;
  /** Only those that have what they need are on. */
  readonly options: ViewOptions;
}

const AT_REST = -1;

const restPoseOf = memo((scene: Scene) => new Pose(scene).update());

/** Follows the player and the user's choices through one scene. It gives the same sight until one of them changes. */
export class Sights {
  readonly hasFaces: boolean;
  private readonly animated: Pose;
  private readonly watches = { pose: new Watch(), options: new Watch(), sight: new Watch() };
  private readonly cut = memo((bound: BoundMix) => withinFrames(bound, this.drawn.scene));
  private last: Sight | undefined;

  constructor(
    readonly drawn: Affordable,
    private readonly player: Player,
    private readonly choices: FrameChoices,
  ) {
    this.hasFaces = hasFaces(drawn.scene);
    this.animated = new Pose(drawn.scene);
  }

  get bound(): BoundMix {
    return this.drawn.omission === undefined ? this.player.bound : this.cut(this.player.bound);
  }

  now(wanted: ViewOptions, toStage: Float64Array): Sight {
    const { player, choices, bound, watches, last } = this;
    const { scene } = this.drawn;
    const { mixVersion } = player;
    const poseVersion = wanted.showsRestPose ? AT_REST : player.version;
    if (!watches.sight.seesChange(wanted, toStage, poseVersion, mixVersion, choices.version) && last) return last;
    const selected = choices.selected < scene.frames.length ? choices.selected : NO_FRAME;
    const hasSelection = selected !== NO_FRAME;
    const options =
      watches.options.seesChange(wanted, hasSelection, choices.mark?.showsWeights) || !last
        ? this.possible(wanted, hasSelection)
        : last.options;
    const pose = options.showsRestPose ? restPoseOf(scene) : this.animated;
    if (!options.showsRestPose && watches.pose.seesChange(poseVersion)) pose.update(bound);
    const ghost = options.showsGhost ? restPoseOf(scene) : undefined;
    return (this.last = { pose, poseVersion, ghost, bound, mixVersion, toStage, choices, selected, options });
  }

  private possible(wanted: ViewOptions, hasSelection: boolean): ViewOptions {
    const showsSkeleton = wanted.showsSkeleton || wanted.showsGizmo || !this.hasFaces;
    return {
      ...wanted,
      showsSkeleton,
      showsNames: wanted.showsNames && showsSkeleton,
      showsGhost: wanted.showsGhost && !wanted.showsRestPose,
      showsGizmo: wanted.showsGizmo && !wanted.showsRestPose,
      showsWeights: (wanted.showsWeights || this.choices.mark?.showsWeights === true) && hasSelection,
      showsPath: wanted.showsPath && hasSelection,
    };
  }
}
