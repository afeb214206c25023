import { html, nothing, type TemplateResult } from 'lit';
import { Euler, MathUtils, Quaternion } from 'three';
import type { ManualBone } from '../../../core/animation/mix';
import { t } from '../../../core/l10n';
import type { Scene } from '../../../core/scene/scene';
import { asManual, heldParts, hold, transformIn } from '../../player/holding';
import type { Player } from '../../player/player';
import { checkbox, numberField } from '../fields';

type Triple = [number, number, number];

/** One part of a transform, as three numbers for people. */
interface Part {
  readonly key: keyof ManualBone;
  readonly label: string;
  readonly axes: readonly string[];
  readonly step: number;
  read(bone: ManualBone): Triple | undefined;
  write(values: Triple): ManualBone;
}

const parts = (): Part[] => [
  {
    key: 'position',
    label: t('Position'),
    axes: ['X', 'Y', 'Z'],
    step: 0.1,
    read: ({ position }) => position,
    write: (position) => ({ position }),
  },
  {
    key: 'rotation',
    label: t('Rotation'),
    axes: [t('X (pitch, in degrees)'), t('Y (yaw, in degrees)'), t('Z (roll, in degrees)')],
    step: 5,
    read: ({ rotation }) => rotation && degreesOf(rotation),
    write: (degrees) => ({ rotation: keyOf(degrees) }),
  },
  {
    key: 'scale',
    label: t('Scale'),
    axes: ['X', 'Y', 'Z'],
    step: 0.1,
    read: ({ scale }) => scale,
    write: (scale) => ({ scale }),
  },
];

/** Lines of a form that hold parts of a frame still, whatever the animation does. */
export function manualBone(player: Player, scene: Scene, frame: number): TemplateResult[] {
  const { name } = scene.frames[frame];
  const bone = heldParts(player, name);
  const change = hold.bind(undefined, player, name);
  return parts().map((part) => {
    const values = part.read(bone);
    const box = checkbox(part.key === 'rotation' ? `${part.label} °` : part.label, values !== undefined, (isOn) => {
      change({ [part.key]: isOn ? asManual(transformIn(scene, player.bound, frame))[part.key] : undefined });
    });
    const fields = values?.map((value, axis) =>
      numberField({
        label: `${part.label} ${part.axes[axis]}`,
        value,
        step: part.step,
        onChange: (typed) => {
          change(part.write(values.with(axis, typed) as Triple));
        },
      }),
    );
    return html`${box}<span class="controls">${fields ?? nothing}</span>`;
  });
}

/** D3DX's order, as in the hovers: roll, then pitch, then yaw. */
const ORDER = 'YXZ';

function degreesOf([w, x, y, z]: readonly number[]): Triple {
  const euler = new Euler().setFromQuaternion(new Quaternion(-x, -y, -z, w).normalize(), ORDER);
  return [MathUtils.radToDeg(euler.x), MathUtils.radToDeg(euler.y), MathUtils.radToDeg(euler.z)];
}

function keyOf(degrees: Triple): NonNullable<ManualBone['rotation']> {
  const [pitch, yaw, roll] = degrees.map((angle) => MathUtils.degToRad(angle));
  const { w, x, y, z } = new Quaternion().setFromEuler(new Euler(pitch, yaw, roll, ORDER));
  return [w, -x, -y, -z];
}
