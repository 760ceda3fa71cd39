using System;
using System.IO;
using System.Linq;
using Auteur;

static class DirectorTests {
  static readonly Box Corner = new Box(new Vec3(-20, 1, -9), new Vec3(-15, 3, -5));

  // It takes a player who jumps for a fast one.
  const string Model = @"version = 1
    statistics = ['jumps']
    mean_speed = 5
    max_far = 0.2
    [[areas]]
    name = 'yard'
    commonest = 'slow'
    inputs = [{ statistic = 'jumps', step = 'last', low = 0, high = 10 }]
    weights = [1, -2, -1, 2]
    behaviours = [{ name = 'slow', speed = 3, far = 0, kinds = ['avatar', 'enemy'], shares = [0.6, 0.1] },
                  { name = 'fast', speed = 9, far = 0, kinds = ['avatar', 'enemy'], shares = [0.3, 0.2] }]
    [end]";

  public static void AShotIsFilmedAsComposedAndCanBeCopied() {
    var yard = new Yard();
    var shot = new Shot { Id = 4, TimeScale = 0.5, Opening = Opening.Blend, Side = AuteurSide.Left, Roll = 2 };
    shot.Lens = new Lens { FovY = 40 };
    shot.Add(new Subject { Actor = yard.Ann });
    shot.Add(Goal.Size(0.5));
    shot.Add(Goal.Vantage(bearing: -90));
    shot.Add(Goal.ScreenPosition(x: 0.3));
    shot.Add(Goal.Visibility(weight: 2));
    View view = yard.Film(shot, 120);
    Expect.That(view.Shot == 4 && view.TimeScale == 0.5 && view.Lens.FovY == 40, "the view is of that shot");
    Expect.Near(0, view.Pose.Position.Z, 0.5);
    Expect.Near(1, view.GetScore(0), 0.1);
    shot.Add(Goal.Region(Corner));
    shot.Confines = Corner;
    Shot copy = shot.CopyShot();
    shot.Clear();
    Expect.That(shot.GoalCount == 0 && copy.GoalCount == 5 && copy.GetSubject(0).Actor == yard.Ann, "it is a copy");
    Expect.That(copy.Side == AuteurSide.Left && copy.Roll == 2 && copy.Steer == null, "the copy has the settings");
    Expect.Equal(Corner, copy.Confines);
    Expect.Equal(Corner, copy.GetGoal(4).Box);
  }

  public static void ACompanionComesAndGoes() {
    var yard = new Yard();
    yard.Follow.AddCompanion(yard.Bob);
    yard.Film(yard.Follow);
    Expect.Equal(2, yard.Follow.CopyShot().SubjectCount);
    yard.Follow.RemoveCompanion(yard.Bob);
    yard.Film(yard.Follow);
    Expect.Equal(1, yard.Follow.CopyShot().SubjectCount);
  }

  public static void AnAuditionFindsAPose() {
    var yard = new Yard();
    var shot = new Shot { Id = 9 };
    shot.Compose(yard.Stage, "MCU on bob");
    Expect.Equal(null, yard.Camera.AuditionResult);
    yard.Camera.Audition(shot);
    yard.Film(yard.Follow, 30);
    Audition trial = yard.Camera.AuditionResult.Value;
    Expect.That(trial.Shot == 9 && trial.Finished && trial.Found && trial.LeadVisible > 0.9, "Bob can be seen");
  }

  public static void ASoundSteeredPoseComesBackUnchanged() {
    var yard = new Yard();
    var assist = new AssistDirector(yard.Ann);
    var pose = new AuteurPose(new Vec3(-10, 1, -5), new Quat(0, 1, 0, 0));
    assist.Steer(pose);
    Expect.Equal(pose, yard.Film(assist, 5).Pose);
    assist.Cut();
    Expect.Equal(Cut.NewShot, yard.Film(assist).Cut);
    Expect.Equal(pose, assist.CopyShot().Steer);
  }

  public static void WhatHidesTheSubjectIsNamed() {
    var yard = new Yard();
    var dolly = new DollyDirector(yard.Ann);
    dolly.LockOff(yard.Stage, new AuteurPose(new Vec3(5, 1, 0), new Quat(0, Math.Sqrt(0.5), 0, Math.Sqrt(0.5))));
    yard.Camera.Comfort = new Comfort { Corrections = false };
    var hedges = new World(
        (from, direction, length, mask) => mask == Mask.BlocksView ? Walk.Raycast(from, direction, length, mask) : null,
        (centre, radius, mask) => false);
    for (int frame = 0; frame < 10; ++frame) yard.Camera.Update(hedges, yard.Stage, dolly, Yard.Dt);
    Expect.Equal(0, yard.Camera.View.Visible);
    Expect.Equal(1UL, yard.Camera.View.GetOccluder(0));
  }

  public static void ADollyKeepsToItsMark() {
    var yard = new Yard();
    var dolly = new DollyDirector(yard.Ann);
    dolly.Stand(yard.Stage, new Vec3(-14, 2, 0));
    Expect.Near(-14, yard.Film(dolly).Pose.Position.X, 0.01);
    Expect.Throws<BadValueException>(() => dolly.LayRail(yard.Stage, new Vec3[0]), "rail");
    dolly.LayRail(yard.Stage, new[] { new Vec3(-14, 2, -8), new Vec3(-14, 2, 8) });
    dolly.SetMark(1);
    Expect.Near(8, yard.Film(dolly, 300).Pose.Position.Z, 0.1);
    dolly.SetMark(null);
    Expect.Near(0, yard.Film(dolly, 300).Pose.Position.Z, 1);
    dolly.SetMember(yard.Stage, yard.Bob);
    dolly.RemoveMember(yard.Ann);
    dolly.SetRoll(5);
    dolly.SetConfines(yard.Stage, Corner);
    yard.Film(dolly, 300);
    Shot asked = dolly.CopyShot();
    Expect.Equal(yard.Bob, asked.GetSubject(0).Actor);
    Expect.That(asked.Roll == 5 && asked.Confines != null, "the shot has the settings");
  }

  public static void AnOrbitObeysThePlayer() {
    var yard = new Yard();
    var orbit = new OrbitDirector(yard.Ann);
    orbit.SetShoulder(AuteurSide.Either);
    orbit.SetAspect(2);
    yard.Camera.Comfort = new Comfort { Recentring = false };
    double yaw = yard.Film(orbit).ControlYaw;
    yard.Camera.Input = new AuteurInput { Turn = 30 };
    View view = yard.Film(orbit);
    Expect.Near(-30, Math.IEEERemainder(view.ControlYaw - yaw, 360), 1);
    Expect.That(yard.Camera.Input.Turn == 0 && !yard.Camera.Comfort.Recentring && view.Lens.Aspect == 2, "they hold");
    orbit.LockOn(yard.Stage, yard.Bob);
    yard.Film(orbit);
    Expect.Equal(2, orbit.CopyShot().SubjectCount);
    orbit.Release();
    orbit.SetFirstPerson(true);
    Expect.Near(0, yard.Film(orbit, 180).Pose.Position.Z, 0.5);
  }

  public static void AnOrbitIsSetReadBackAndInherited() {
    var yard = new Yard();
    var orbit = new OrbitDirector(yard.Ann);
    orbit.SetYaw(yard.Stage, 90);
    orbit.SetPitch(-60);
    orbit.SetDistance(yard.Stage, 2);
    View view = yard.Film(orbit, 3);
    Expect.Near(-11, view.Pose.Position.X, 1e-6);
    Expect.That(view.OneSided == null, "the yard is two-sided");
    Expect.Near(-60, orbit.GetPitch(), 1e-6);
    Expect.Near(2, orbit.GetDistance(yard.Stage), 1e-6);
    var aim = new OrbitDirector(yard.Ann);
    yard.Film(aim);
    Expect.Near(90, aim.GetYaw(yard.Stage), 1e-6);
  }

  public static void TheViewNamesASheetThatStopsRaysFromOneSide() {
    var yard = new Yard();
    var sheet = new World((from, direction, length, mask) => {
      if (from.Z >= -2 || from.Z + direction.Z * length <= -2) return null;
      return new Hit { Distance = (-2 - from.Z) / direction.Z, Normal = new Vec3(0, 0, -1), Object = 1UL << 40 };
    }, (centre, radius, mask) => false);
    var orbit = new OrbitDirector(yard.Ann);
    for (int frame = 0; frame < 60; ++frame) {
      yard.Stage.Advance(Yard.Dt);
      yard.Camera.Update(sheet, yard.Stage, orbit, Yard.Dt);
    }
    Expect.That(yard.Camera.View.OneSided == 1UL << 40, "the view names the sheet");
  }

  public static void ALiveDirectorGivesItsReason() {
    var yard = new Yard();
    var line = new AuteurEvent { Action = "say", Subject = yard.Bob, Targets = new[] { yard.Ann }, Start = 3 };
    EventId id = yard.Stage.Announce(line);
    line.Manner = new Manner { Closeness = 1, Scenery = Scenery.Dialogue };
    yard.Stage.Revise(id, line);
    yard.Film(new LiveDirector(), 240);
    Reason why = yard.Camera.Reason;
    Expect.That(why.Event == id && why.Shot != "" && why.Prompt != Prompt.None, "the line is the reason");
    Expect.That(why.GetRunnersUp()[0].Shot != "", "there was a rival");
    line.Manner.Might = 2;
    Expect.Throws<BadValueException>(() => yard.Stage.Revise(id, line));
    yard.Stage.Conclude(id);
  }

  public static void AHintIsShownUntilItIsRemoved() {
    var yard = new Yard();
    var hints = new HintsDirector(yard.Follow);
    HintId id = hints.Add(yard.Stage, new Hint { Contribution = 0 });
    hints.Revise(yard.Stage, id, new Hint());
    hints.Move(yard.Stage, id, new Vec3(-14, 1, 5));
    yard.Film(hints, 120);
    Expect.That(hints.Showing(id) && hints.Lean > 0, "the shot leans");
    hints.Remove(id);
    Expect.Throws<StaleIdException>(() => hints.Remove(id));
  }

  public static void AnAdaptiveDirectorKeepsItsHistory() {
    var yard = new Yard();
    var model = new PlayerModel();
    model.Read(Model);
    var adaptive = new AdaptiveDirector(yard.Follow, model);
    adaptive.SetStrength(1);
    adaptive.SetKind(yard.Stage, yard.Bob, "enemy");
    adaptive.Enter(yard.Stage, "yard");
    adaptive.Count("jumps", 10);
    Expect.Equal(1, yard.Film(adaptive, 600).Visible);
    adaptive.Enter(yard.Stage, "yard");
    Expect.That(adaptive.Behaviour == "fast" && adaptive.Trust == 1, "the jumps were counted");
    byte[] saved = adaptive.Save();
    var next = new AdaptiveDirector(yard.Follow, model);
    next.Restore(saved);
    Expect.That(saved.Length > 0 && saved.SequenceEqual(next.Save()), "the history is the same");
    Expect.Throws<BadValueException>(() => next.Restore(new byte[] { 1, 2, 3 }));
  }

  public static void ASwitcherPutsTheHighestOnAir() {
    var yard = new Yard();
    var switcher = new Switcher();
    var orbit = new OrbitDirector(yard.Bob);
    Expect.Equal(null, switcher.OnAir);
    switcher.Add(yard.Follow, 1);
    switcher.Add(orbit);
    Expect.Equal<Director>(yard.Follow, switcher.OnAir);
    yard.Film(switcher);
    switcher.SetBlend(orbit, 0);
    switcher.SetPriority(orbit, 2);
    Expect.Equal(Cut.NewShot, yard.Film(switcher).Cut);
    Expect.Equal<Director>(orbit, switcher.OnAir);
    Expect.Throws<BadValueException>(() => switcher.Add(new HintsDirector(switcher)), "itself");
  }

  public static void APairHasItsOwnBlendAndTheViewGivesNoticeOfIt() {
    var yard = new Yard();
    var switcher = new Switcher();
    var other = new FollowDirector(yard.Bob);
    switcher.Add(yard.Follow, 1);
    switcher.Add(other, 0, 0);
    switcher.SetPairBlend(yard.Follow, other, 1, BlendCurve.Linear);
    yard.Film(switcher, 30);
    switcher.SetPriority(other, 2);
    Notices notices = yard.Film(switcher).Notices;
    Expect.That(notices.OnAir && !notices.Cut && switcher.CameOnAir == other && switcher.WentOffAir == yard.Follow,
                "the other blends in");
    Expect.Near(0.5, yard.Film(switcher, 29).Blend, 0.05);
  }

  public static void ADollyIsOrthographicConfinedHeldToAPlaneAndLooksElsewhere() {
    var yard = new Yard();
    var dolly = new DollyDirector(yard.Ann, new Style { LensOrthographic = true, LensOrthoHeight = 6 });
    dolly.SetConvexConfines(yard.Stage, new Convex { Points = new[] { new Vec3(-14, 3, -4) }, Radius = 1 });
    dolly.LookAt(yard.Stage, yard.Bob);
    View view = yard.Film(dolly, 120);
    Expect.That(view.Lens.Orthographic && view.Lens.OrthoHeight == 6, "the lens is orthographic");
    Expect.Near(-14, view.Pose.Position.X, 1.01);
    Shot asked = dolly.CopyShot();
    Expect.That(asked.GetSubject(asked.LookAt).Actor == yard.Bob && asked.ConvexConfines?.Radius == 1, "it has both");
    dolly.SetConvexConfines(yard.Stage);
    dolly.HoldToPlane(yard.Stage, new Vec3(0, 0, -7), new Vec3(0, 0, 1));
    Expect.Near(-7, yard.Film(dolly, 300).Pose.Position.Z, 0.01);
  }

  public static void AMeshWorldIsFilmedInAndItsInstancesMove() {
    var yard = new Yard();
    var wall = new AuteurMesh {
      Vertices = new[] { new Vec3(-50, -1, -2), new Vec3(50, -1, -2), new Vec3(0, 90, -2) },
      Indices = new uint[] { 0, 1, 2 }, Object = 7,
    };
    var world = new MeshWorld();
    world.SetLevel(new[] { wall });
    yard.Camera.Update(world, yard.Stage, new OrbitDirector(yard.Ann), Yard.Dt);
    Expect.That(yard.Camera.View.Pose.Position.Z > -2, "the wall holds the camera in");
    InstanceId door = world.AddInstance(wall, new AuteurPose());
    world.MoveInstance(door, new AuteurPose { Position = new Vec3(0, 0, 5) });
    Hit hit = world.Raycast(new Vec3(), new Vec3(0, 0, 1)).Value;
    Expect.That(hit.Object == 7 && Math.Abs(hit.Distance - 3) < 1e-5, "the door has moved");
    Expect.Throws<BadValueException>(() => world.SetLevel(new[] { new AuteurMesh { Indices = wall.Indices } }));
    Expect.Near(90, Lens.VerticalFov(Lens.HorizontalFov(Lens.FovOf(12, 24), 2), 2), 1e-9);
  }

  public static void ARecordingLosesNothingToAStreamThatFails() {
    Func<bool, byte[]> record = stumble => {
      var yard = new Yard();
      var file = new MemoryStream();
      yard.Camera.StartRecording();
      yard.Film(yard.Follow, 20);
      var full = new MemoryStream(new byte[1]);
      if (stumble) Expect.Throws<NotSupportedException>(() => yard.Camera.DrainRecording(full));
      else yard.Camera.DrainRecording(file);
      yard.Film(yard.Follow, 20);
      yard.Camera.StopRecording();
      yard.Camera.DrainRecording(file);
      yard.Camera.DrainRecording(file);
      return file.ToArray();
    };
    Expect.That(record(false).Length > 1000 && record(false).SequenceEqual(record(true)), "the recordings agree");
  }
}
