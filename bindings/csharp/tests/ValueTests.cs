using System;
using System.Linq;
using Auteur;

static class ValueTests {
  public static void ZeroedStructsHaveTheLibrarysDefaults() {
    Expect.Equal(1.75, default(Body).Height);
    Expect.Equal(0.25, (new Body[1])[0].Radius);
    Expect.Equal(1.75, new Body { Yaw = 3 }.Height);
    Expect.Equal(0, new Body { Height = 0 }.Height);
    Expect.Equal(new Quat(0, 0, 0, 1), default(AuteurPose).Rotation);
    Expect.Equal(1, default(View).Pose.Rotation.W);
    Expect.Equal(double.PositiveInfinity, new AuteurEvent().End);
    Expect.Equal(new Style().Lens.FovY, new Lens().FovY);
    Expect.Equal(new Shot().Motion.MaxSpeed, new AuteurMotion().MaxSpeed);
    Expect.Equal(new Vec3(0, 1, 0), new Axes().Up);
    Expect.That(new Comfort().Cuts && new Hint().MustBeVisible && new Impulse().Source == null, "flags have defaults");
  }

  public static void EachSettingKeepsItsValueAndLeavesTheOthers() {
    var point = new Vec3(1, 2, 3);
    var samples = new object[] {
      0.375, 0.5f, 5, 7UL, "né", point, new Box(point, point), new Stage().Add(), new EventId()
    };
    foreach (Type type in typeof(Body).Assembly.GetExportedTypes().Where(each => each.IsValueType)) {
      var settings = type.GetProperties().Where(each => each.CanWrite).ToList();
      foreach (var setting in settings) {
        object fresh = Activator.CreateInstance(type), changed = Activator.CreateInstance(type);
        Type kind = Nullable.GetUnderlyingType(setting.PropertyType) ?? setting.PropertyType;
        object value = kind == typeof(bool) ? !(bool)setting.GetValue(fresh)
                       : kind.IsEnum        ? Enum.ToObject(kind, 1)
                                            : samples.FirstOrDefault(kind.IsInstanceOfType);
        setting.SetValue(changed, value);
        foreach (var each in settings)
          Expect.Equal(each == setting ? value : each.GetValue(fresh), each.GetValue(changed));
      }
    }
  }

  public static void RefusalsAreTypedAndSayWhy() {
    var yard = new Yard();
    Expect.Throws<BadValueException>(() => yard.Stage.Place(yard.Ann, new Body { Height = double.NaN }));
    Expect.Throws<StaleIdException>(() => yard.Stage.Withdraw(default(ActorId)), "actor");
    Expect.Throws<FailedException>(() => yard.Follow.CopyShot(), "yet");
    Expect.Throws<BadValueException>(() => new Style().Read("\nfollow.distanse = 1", "café.toml"), "café.toml:2");
    Expect.Throws<BadValueException>(() => new PlayerModel().Read("= 1", "mine"), "mine:1");
    Expect.Throws<BadValueException>(() => new Shot().Compose(yard.Stage, "MCU on cyd"), "cyd");
    Expect.Throws<BadValueException>(() => yard.Stage.Add("a\0b"), "null character");
    Expect.Throws<BadValueException>(
        () => yard.Stage.Announce(new AuteurEvent { Subject = yard.Ann, Targets = new ActorId[99] }), "7 targets");
    Expect.Throws<ArgumentNullException>(() => yard.Camera.Update(yard.World, yard.Stage, null, 0), "director");
    Expect.Throws<ArgumentNullException>(() => new World(Walk.Raycast, null), "overlaps");
    Expect.Throws<ArgumentOutOfRangeException>(() => yard.Camera.View.GetOccluder(0));
    Expect.Throws<ArgumentOutOfRangeException>(() => yard.Camera.View.GetScore(Shot.MaxGoals));
    Expect.Equal(1, yard.Film(yard.Follow, 5).Visible);
  }

  public static void TheStageGivesBackWhatItWasTold() {
    var stage = new Stage();
    ActorId zoe = stage.Add("Zoë 🎬");
    Expect.Equal("Zoë 🎬", stage.Name(zoe));
    Expect.Equal(zoe, stage.Find("Zoë 🎬"));
    stage.Advance(0.5);
    Expect.Equal(0.5, stage.Time);
    stage.Teleport(zoe, new Body { Feet = new Vec3(1, 2, 3), Height = 2 });
    stage.ShiftOrigin(new Vec3(10, 0, 0));
    Expect.Equal(new Vec3(11, 2, 3), stage.Body(zoe).Value.Feet);
    stage.Withdraw(zoe);
    Expect.Equal(null, stage.Body(zoe));
    stage.Remove(zoe);
    Expect.Equal(null, stage.Find("Zoë 🎬"));
  }

  public static void AVehicleIsTurnedAndItsAnchorMovesWithIt() {
    var yard = new Yard();
    var car = new Body { Kind = BodyKind.Vehicle, Length = 4 };
    yard.Stage.Teleport(yard.Bob, car);
    yard.Stage.SetAnchor(yard.Bob, "nose", new Vec3(0, 0, 2));
    yard.Stage.Teleport(yard.Bob, Body.Turned(car, new Quat(0, 1, 0, 0)));
    Expect.Near(-2, yard.Stage.Anchor(yard.Bob, "nose").Value.Z, 1e-6);
    EventId id = yard.Stage.Announce(new AuteurEvent { Subject = yard.Bob, Anchor = "nose" });
    Expect.That(yard.Stage.Event(id)?.Anchor == "nose" && yard.Stage.Body(yard.Bob)?.Length == 4, "both are kept");
  }

  public static void TheCameraIsBehindTheSubjectInEachEnginesAxes() {
    foreach (Axes axes in new[] { Axes.Unity, Axes.Godot, Axes.Unreal, Axes.Blender }) {
      var stage = new Stage();
      stage.SetAxes(axes);
      ActorId hero = stage.Add();
      stage.Place(hero, new Body { Height = 1.75 * axes.UnitsPerMetre, Radius = 0.25 * axes.UnitsPerMetre });
      var camera = new AuteurCamera();
      camera.Update(new World(), stage, new FollowDirector(hero), Yard.Dt);
      Vec3 at = camera.View.Pose.Position, ahead = axes.Forward;
      Expect.Near(-4, (at.X * ahead.X + at.Y * ahead.Y + at.Z * ahead.Z) / axes.UnitsPerMetre, 2);
    }
    Expect.That(Axes.Unity.LeftHanded && Axes.Godot.Forward.Z == -1 && Axes.Unreal.UnitsPerMetre == 100, "they differ");
  }
}
