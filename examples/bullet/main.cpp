// A game loop on Bullet, with no window: a scripted hero walks through doors that shut behind, and a camera follows.
// When the hero fells a guard, a kill cam shows it again.
#include <auteur/auteur.hpp>
#include <cstdio>
#include <fstream>

#include "audit.hpp"
#include "bullet_world.hpp"
#include "game.hpp"
#include "kill_cam.hpp"
#include "require.hpp"

int main(int argc, char** argv) {
  if (argc > 2 || (argc == 2 && argv[1][0] == '-')) {
    std::fprintf(stderr, "usage: %s [RECORDING.auteur]\n", argv[0]);
    return 2;
  }
  constexpr btScalar dt = 1.0F / 60;
  constexpr int most_frames = 3600;

  Game game;
  Audit audit(game);
  const BulletWorld world(game.physics());
  auteur::Stage stage;
  const auteur::ActorId hero = stage.add("hero"), guard = stage.add("guard");
  require(stage.place(guard, {guard_post}));
  auteur::Style style;
  style.motion.cut_after = 0.3;  // s. Shut out by a door, the camera need not wait long before it cuts.
  auteur::FollowDirector director(hero, style);
  auteur::Camera camera;
  KillCam kill_cam;

  std::ofstream recording;
  if (argc == 2) {
    recording.open(argv[1], std::ios::binary);
    require(camera.start_recording());
  }

  for (int frame = 0; frame < most_frames && !game.over(); ++frame) {
    if (kill_cam.playing()) {
      // Here a game draws each actor at replay.body(actor), and marks a replay.jumped() for the viewer.
      const auteur::View& view = kill_cam.film(world, dt);
      audit.watch_replay(view, kill_cam.replay(), hero, guard);
      continue;
    }

    // Physics comes first, so that the camera meets the doors where they will be drawn.
    game.step(dt);
    require(stage.advance(dt));
    require(stage.place(hero, {game.feet(), game.yaw(), Game::hero_height, Game::hero_radius}));
    if (game.guard_falls()) {
      // An editor takes the end of an important event for its decisive moment.
      require(stage.announce({"kill", hero, {guard}, stage.time() - 0.5, stage.time(), 1}));
      kill_cam.note_kill(stage.time());
      audit.note_kill(stage.time());
    }
    if (game.guard_is_gone() && stage.contains(guard)) require(stage.remove(guard));
    kill_cam.watch(world, stage);
    require(camera.update(world, stage, director, dt));

    // Here a game draws, from view.pose with view.lens. At a view.cut it also resets motion blur and the like.
    const auteur::View& view = camera.view();
    audit.watch(view, world);

    if (argc == 2 && !(recording << camera.drain_recording() << std::flush)) {
      std::fprintf(stderr, "%s: cannot write the recording; name a file in a folder that you can write to\n", argv[1]);
      return 2;
    }
  }
  return audit.report(kill_cam.editor()) ? 0 : 1;
}
