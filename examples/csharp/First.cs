// Follows a hero across a floor, and prints where the camera is once a second.
using System;
using Auteur;

static class First {
  // The level is the plane y = 0. A game asks its physics engine these two questions.
  static Hit? Raycast(Vec3 from, Vec3 direction, double length, Mask mask) {
    if (from.Y * (from.Y + direction.Y * length) >= 0) return null;
    return new Hit { Distance = -from.Y / direction.Y, Normal = new Vec3(0, 1, 0) };
  }

  static bool Overlaps(Vec3 centre, double radius, Mask mask) => Math.Abs(centre.Y) <= radius;

  static void Main() {
    var world = new World(Raycast, Overlaps);
    var stage = new Stage();
    ActorId hero = stage.Add("hero");
    var director = new OrbitDirector(hero);
    var camera = new AuteurCamera();

    for (int frame = 1; frame <= 180; ++frame) {
      var feet = new Vec3(0, 0, frame / 20.0);
      stage.Advance(1.0 / 60);
      stage.Place(hero, new Body { Feet = feet });
      camera.Update(world, stage, director, 1.0 / 60);
      Vec3 at = camera.View.Pose.Position;
      if (frame % 60 == 0)
        Console.WriteLine(FormattableString.Invariant($"camera {at.Y:F1} m up, {feet.Z - at.Z:F1} m behind"));
    }
  }
}
