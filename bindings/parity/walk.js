// The walk of walk.cpp, through the web package, which is passed in: this folder has no node_modules.
const blocks = [
  { min: [-50, -1, -50], max: [50, 0, 50] },
  { min: [1, 0, -6], max: [1.5, 4, 7] },
  { min: [4, 0, 9], max: [5, 4, 10] },
];

export const frames = 600;

export const yard = {
  raycast(from, direction, length) {
    const start = [from.x, from.y, from.z];
    const along = [direction.x, direction.y, direction.z];
    let hit = null;
    blocks.forEach(({ min, max }, object) => {
      let [enter, leave, face] = [0, length, 1];
      for (let axis = 0; axis < 3; ++axis) {
        const [low, high] = [min[axis] - start[axis], max[axis] - start[axis]];
        if (along[axis] === 0) {
          if (low > 0 || high < 0) leave = -1;
          continue;
        }
        const near = (along[axis] > 0 ? low : high) / along[axis];
        if (near > enter) [enter, face] = [near, axis];
        leave = Math.min(leave, (along[axis] > 0 ? high : low) / along[axis]);
      }
      if (enter > leave) return;
      hit = {
        distance: enter,
        normal: { x: Number(face === 0), y: Number(face === 1), z: Number(face === 2) },
        object,
      };
      length = enter;
    });
    return hit;
  },

  blocked: (from, to) => yard.raycast(from, { x: to.x - from.x, y: to.y - from.y, z: to.z - from.z }, 1) !== null,

  overlaps(centre, radius) {
    const middle = [centre.x, centre.y, centre.z];
    return blocks.some(({ min, max }) => {
      const gaps = middle.map((at, axis) => Math.max(min[axis] - at, at - max[axis], 0));
      return gaps.reduce((sum, gap) => sum + gap * gap, 0) <= radius * radius;
    });
  },
};

/** Calls `show` with each frame's view and number. */
export function walk(auteur, world, show, camera = new auteur.Camera(7)) {
  const dt = 1 / 60;
  const stage = new auteur.Stage();
  const [ann, bob] = [stage.add("ann"), stage.add("bob")];
  const style = new auteur.Style("follow.distance = 5", "walk");
  const follow = new auteur.FollowDirector(ann, style);
  const hints = new auteur.HintsDirector(follow, style);
  const live = new auteur.LiveDirector(style, 3);
  const switcher = new auteur.Switcher();
  hints.add(stage, { position: { x: -6, y: 1, z: 6 } });
  switcher.add(hints, 1, 1);
  switcher.add(live, 0, 0);
  stage.announce({ action: "say", subject: ann, targets: [bob], start: 6, end: 8, importance: 0.8 });

  for (let frame = 0; frame < frames; ++frame) {
    stage.advance(dt);
    const feet = { x: Math.min(Math.max(frame - 160, 0), 160) / 20, y: 0, z: Math.min(frame, 160) / 20 };
    stage.place(ann, { feet, yaw: frame < 160 ? 0 : 90 });
    stage.place(bob, { feet: { x: 10, y: 0, z: 8 }, yaw: -90 });
    if (frame === 100) camera.shake();
    if (frame === 330) switcher.setPriority(live, 2);
    show(camera.update(world, stage, switcher, dt), frame);
  }
  for (const each of [follow, hints, live, switcher, camera, style, stage]) each.dispose();
}
