import * as auteur from "auteur";
import { yard } from "../../parity/walk.js";
import { at, dt } from "./support.js";

/** Two actors who face each other in the yard, and a camera to film them. */
export function set() {
  const stage = new auteur.Stage();
  const camera = new auteur.Camera();
  const [ann, bob] = [stage.add("ann"), stage.add("bob")];
  stage.place(ann, { feet: at(-10, 0, 0) });
  stage.place(bob, { feet: at(-10, 0, 2), yaw: 180 });
  const film = (director, seconds = dt, world = yard) => {
    for (let frame = 0; frame < Math.round(seconds / dt); ++frame) {
      stage.advance(dt);
      camera.update(world, stage, director, dt);
    }
    return camera.view;
  };
  return { stage, camera, ann, bob, film, follow: new auteur.FollowDirector(ann) };
}
