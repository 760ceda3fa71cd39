// The walk of walk.cpp, through the C# binding.
using System;
using Auteur;

static class Walk {
  public const int Frames = 600;

  // The ground, a wall and a pillar.
  static readonly Box[] Blocks = {
    new Box(new Vec3(-50, -1, -50), new Vec3(50, 0, 50)),
    new Box(new Vec3(1, 0, -6), new Vec3(1.5, 4, 7)),
    new Box(new Vec3(4, 0, 9), new Vec3(5, 4, 10)),
  };

  static double Lesser(double a, double b) => b < a ? b : a;
  static double Greater(double a, double b) => a < b ? b : a;

  // Narrows the ray to the slab of one axis, and says whether that is where it enters.
  static bool Clip(double low, double high, double along, ref double enter, ref double leave) {
    if (along == 0) {
      if (low > 0 || high < 0) leave = -1;
      return false;
    }
    double near = (along > 0 ? low : high) / along;
    leave = Lesser(leave, (along > 0 ? high : low) / along);
    if (near <= enter) return false;
    enter = near;
    return true;
  }

  public static Hit? Raycast(Vec3 from, Vec3 direction, double length, Mask mask) {
    Hit? first = null;
    for (int index = 0; index < Blocks.Length; ++index) {
      ref Box block = ref Blocks[index];
      double enter = 0, leave = length;
      int face = 1;
      if (Clip(block.Min.X - from.X, block.Max.X - from.X, direction.X, ref enter, ref leave)) face = 0;
      if (Clip(block.Min.Y - from.Y, block.Max.Y - from.Y, direction.Y, ref enter, ref leave)) face = 1;
      if (Clip(block.Min.Z - from.Z, block.Max.Z - from.Z, direction.Z, ref enter, ref leave)) face = 2;
      if (enter > leave) continue;
      var normal = new Vec3(face == 0 ? 1 : 0, face == 1 ? 1 : 0, face == 2 ? 1 : 0);
      first = new Hit { Distance = enter, Normal = normal, Object = (ulong)index };
      length = enter;
    }
    return first;
  }

  public static bool Blocked(Vec3 from, Vec3 to, Mask mask) =>
      Raycast(from, new Vec3(to.X - from.X, to.Y - from.Y, to.Z - from.Z), 1, mask).HasValue;

  static double Gap(double min, double max, double middle) => Greater(Greater(min - middle, middle - max), 0);

  public static bool Overlaps(Vec3 centre, double radius, Mask mask) {
    for (int index = 0; index < Blocks.Length; ++index) {
      ref Box block = ref Blocks[index];
      double x = Gap(block.Min.X, block.Max.X, centre.X), y = Gap(block.Min.Y, block.Max.Y, centre.Y),
             z = Gap(block.Min.Z, block.Max.Z, centre.Z);
      if (x * x + y * y + z * z <= radius * radius) return true;
    }
    return false;
  }

  public static void Film(Action<int, View> show) {
    const double dt = 1.0 / 60;
    using (var yard = new World(Raycast, Overlaps, Blocked))
    using (var stage = new Stage())
    using (var style = new Style()) {
      ActorId ann = stage.Add("ann"), bob = stage.Add("bob");
      style.Read("follow.distance = 5", "walk");
      using (var follow = new FollowDirector(ann, style))
      using (var hints = new HintsDirector(follow, style))
      using (var live = new LiveDirector(style, 3))
      using (var switcher = new Switcher())
      using (var camera = new AuteurCamera(7)) {
        hints.Add(stage, new Hint { Position = new Vec3(-6, 1, 6) });
        switcher.Add(hints, 1, 1);
        switcher.Add(live, 0, 0);
        stage.Announce(new AuteurEvent {
          Action = "say", Subject = ann, Targets = new[] { bob }, Start = 6, End = 8, Importance = 0.8
        });

        for (int frame = 0; frame < Frames; ++frame) {
          double x = Lesser(Greater(frame - 160, 0), 160) / 20, z = Lesser(frame, 160) / 20;
          stage.Advance(dt);
          stage.Place(ann, new Body { Feet = new Vec3(x, 0, z), Yaw = frame < 160 ? 0 : 90 });
          stage.Place(bob, new Body { Feet = new Vec3(10, 0, 8), Yaw = -90 });
          if (frame == 100) camera.Shake(new Impulse());
          if (frame == 330) switcher.SetPriority(live, 2);
          camera.Update(yard, stage, switcher, dt);
          show(frame, camera.View);
        }
      }
    }
  }

  static void Main() => Film((frame, view) => {
    Vec3 at = view.Pose.Position;
    Quat turn = view.Pose.Rotation;
    string line = $"{(int)view.Cut} {view.Queries}";
    foreach (double number in new[] { at.X, at.Y, at.Z, turn.X, turn.Y, turn.Z, turn.W, view.Lens.FovY })
      line += $" {BitConverter.DoubleToInt64Bits(number):x16}";
    Console.WriteLine(line);
  });
}
