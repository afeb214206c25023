import { Matrix4, Object3D, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { bindMix } from '../../../core/animation/binding';
import { parseMix } from '../../../core/animation/mix';
import { Pose } from '../../../core/animation/pose';
import { asManual, transformIn } from '../../../webview/player/holding';
import { Grip, placeHandle } from '../../../webview/render/grip';
import { optionsOf } from '../../../webview/render/saved-view';
import { stageMatrix } from '../../../webview/render/stage';
import { frame, keys, sceneFrom, set } from '../../models';

const TURNED = new Matrix4().makeRotationAxis(new Vector3(1, 2, 3).normalize(), 1).setPosition(1, 2, 3);

describe.each([
  ['plain', [2, 2, 2], [1, 1, 1], false],
  ['Z up', [2, 2, 2], [1, 1, 1], true],
  ['under a mirror', [2, -2, 2], [1, 1, 1], false],
  ['mirrored', [2, 2, 2], [1, 1, -3], false],
  ['mirrored twice, under a mirror', [-2, 2, 2], [1, -1, -3], true],
])('a bone that is %s', (_, parentScale, scale, isZUp) => {
  const scene = sceneFrom(
    frame(
      'Root',
      TURNED.clone()
        .scale(new Vector3(...parentScale))
        .toArray(),
      frame('Arm'),
    ),
    set('Bend', 'Arm', keys(0, [0, 0.5, 0.5, -0.5, 0.5]), keys(1, [0, ...scale]), keys(2, [0, 1, 0, 2])),
  );
  const toStage = stageMatrix({ centre: [1, 0, 2], radius: 5, floor: 0, isZUp });
  const bind = (manual = {}) => bindMix(scene, parseMix({ states: [{ set: 'Bend' }], manual }));
  const staged = (pose: Pose) => new Matrix4().fromArray(toStage).multiply(new Matrix4().fromArray(pose.world, 16));

  test.each([
    ['rotation', (handle: Object3D) => handle.rotateOnAxis(new Vector3(3, -1, 2).normalize(), 0.7)],
    ['position', (handle: Object3D) => handle.position.add(new Vector3(0.1, 0.2, -0.3))],
    ['scale', (handle: Object3D) => handle.scale.set(2, 1, 0.5)],
  ] as const)('follows the %s of its handle', (part, drag) => {
    const staging = { pose: new Pose(scene).update(bind()), toStage };
    const handle = new Object3D();
    placeHandle(handle, staging, 1);
    const grip = new Grip(staging, 1, transformIn(scene, bind(), 1));
    handle.updateMatrix();
    const fromHandle = handle.matrix.clone().invert().multiply(staged(staging.pose));
    drag(handle);
    handle.updateMatrix();
    const posed = new Pose(scene).update(bind({ Arm: { [part]: asManual(grip.transformFor(handle))[part] } }));
    const expected = handle.matrix.multiply(fromHandle).elements;
    expect(staged(posed).elements).toEqual(expected.map((value) => expect.closeTo(value, 4)));
  });
});

test('a view that was saved without the gizmo has it off', () => {
  expect(optionsOf({ showsSkeleton: true } as never)).toMatchObject({ showsSkeleton: true, showsGizmo: false });
});
