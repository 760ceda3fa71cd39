using System;
using Auteur;

static class CustomDirectorTests {
  sealed class Scripted : CustomDirector {
    public Action<Shot, Stage, AuteurCamera> Script;
    public double Aspect, Distance;

    protected override void OnDirect(Stage stage, AuteurCamera camera, double gameDt, double realDt) =>
        Script(this, stage, camera);
    protected override void OnAspect(double aspect) => Aspect = aspect;
    protected override void OnStyle(Style style) => Distance = style.FollowDistance;
  }

  public static void ItBuildsOnAnotherDirectorsShotWithoutGarbage() {
    var yard = new Yard();
    var custom = new Scripted {
      Script = (shot, stage, camera) => {
        yard.Follow.Direct(stage, camera, Yard.Dt, Yard.Dt);
        shot.CopyFrom(yard.Follow);
        shot.TimeScale = 0.25;
      }
    };
    var hints = new HintsDirector(custom);
    custom.Dispose();
    Expect.Equal(0.25, yard.Film(hints, 30).TimeScale);
    long before = GC.GetAllocatedBytesForCurrentThread();
    yard.Film(hints, 30);
    Expect.Equal(before, GC.GetAllocatedBytesForCurrentThread());
    hints.SetAspect(2);
    hints.SetStyle(new Style { FollowDistance = 9 });
    Expect.That(custom.Aspect == 2 && custom.Distance == 9, "it was told of both");
  }

  public static void ItQueriesTheWorldWithinTheBudgetAndReadsTheStage() {
    var yard = new Yard();
    var told = new AuteurEvent { Action = "say", Subject = yard.Bob, Targets = new[] { yard.Ann } };
    EventId line = yard.Stage.Announce(told);
    int spent = 0;
    var custom = new Scripted {
      Script = (shot, stage, camera) => {
        int left = camera.QueriesLeft;
        Expect.Near(2, camera.Raycast(new Vec3(-10, 2, 0), new Vec3(0, -1, 0), 5).Value.Distance, 1e-9);
        spent = left - camera.QueriesLeft;
        AuteurEvent first = stage.Event(stage.NextEvent().Value).Value;
        Expect.That(stage.NextEvent(line) == null && first.Targets[0] == stage.NextActor(), "the event is as told");
        shot.Compose(stage, $"MS on {stage.Name(first.Subject)}");
      }
    };
    Expect.Equal(1, yard.Film(custom, 5).Visible);
    Expect.Equal(1, spent);
    Expect.Throws<FailedException>(() => yard.Camera.Overlaps(new Vec3(), 1), "custom director");
  }

  public static void WhatItThrowsOrMeddlesWithLeavesTheViewAlone() {
    var yard = new Yard();
    AuteurPose before = yard.Film(yard.Follow, 5).Pose;
    var custom = new Scripted { Script = (shot, stage, camera) => throw new FormatException() };
    Expect.Throws<FormatException>(() => yard.Film(custom));
    foreach (var meddle in new Action<Shot, Stage, AuteurCamera>[] {
      (shot, stage, camera) => stage.Add(), (shot, stage, camera) => camera.Dispose(),
      (shot, stage, camera) => shot.Dispose(),
      (shot, stage, camera) => camera.Update(yard.World, stage, yard.Follow, 0),
      (shot, stage, camera) => shot.Direct(stage, camera, 0, 0),
    }) {
      custom.Script = meddle;
      Expect.Throws<InvalidOperationException>(() => yard.Film(custom), "in use");
    }
    Expect.Equal(before, yard.Camera.View.Pose);
    Expect.Equal(1, yard.Film(yard.Follow).Visible);
  }
}
