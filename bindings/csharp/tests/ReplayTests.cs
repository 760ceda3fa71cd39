using System;
using System.Linq;
using Auteur;

static class ReplayTests {
  // Ann kills Bob at 3 s, and he is removed a second later.
  static Take Fight(Yard yard) {
    var take = new Take(new TakeLimits { Seconds = 10, Actors = 2 });
    yard.Stage.Announce(new AuteurEvent {
      Action = "kill", Subject = yard.Ann, Targets = new[] { yard.Bob }, Start = 3, End = 3.5, Importance = 1
    });
    for (int frame = 1; frame <= 300; ++frame) {
      yard.Stage.Advance(Yard.Dt);
      if (frame == 240) yard.Stage.Remove(yard.Bob);
      take.Record(yard.Stage);
    }
    return take;
  }

  public static void AKillCamIsCutAndPlayedWithoutGarbage() {
    var yard = new Yard();
    var take = Fight(yard);
    var editor = new AuteurEditor();
    editor.Begin(take, new EditRequest { From = 1, SlowMotion = 0.25, SecondAngle = true, MaxQueries = 20000 });
    while (!editor.Finished) editor.Advance(yard.World, 1000);
    Expect.That(editor.Queries <= 20000, "the editor keeps to its queries");
    var edit = new Edit(editor);
    Expect.Near(1, edit.Shot(0).From, 0.02);
    Expect.That(new[] { "ann", "bob" }.Contains(edit.Shot(0).Subjects[0]), "the shot is of one of the two");

    var replay = new ReplayDirector();
    replay.Play(editor);
    yard.Camera.UpdateReplay(yard.World, replay);
    Expect.Equal(3.0, replay.Body(yard.Bob).Value.Feet.Z);
    // The first call of a native function makes the runtime allocate its stub.
    replay.Advance(0);
    double slowest = replay.Finished ? 0 : replay.Speed;
    long before = GC.GetAllocatedBytesForCurrentThread();
    while (!replay.Finished) {
      replay.Advance(Yard.Dt);
      yard.Camera.UpdateReplay(yard.World, replay);
      slowest = Math.Min(slowest, replay.Speed);
    }
    Expect.Equal(before, GC.GetAllocatedBytesForCurrentThread());
    Expect.Near(0.25, slowest, 0.02);
    Expect.That(take.EventsToCsv().Contains("3,3.5,kill,ann,bob"), "the kill is saved");
  }

  public static void AnEditIsKeptAsTextAndTakesNotes() {
    var yard = new Yard();
    var take = Fight(yard);
    var editor = new AuteurEditor();
    editor.Begin(take);
    while (!editor.Finished) editor.Advance(yard.World, 1000);
    var edit = new Edit();
    edit.Read(new Edit(editor).Write());
    editor.Resume(yard.World, take, edit);
    editor.Note(yard.World, "A: MS on ann");
    Expect.That(editor.Remarks.Contains("shot 1 (A)"), "the editor says what it did");
    Expect.Equal("MS on ann", new Edit(editor).Shot(0).Sentence);
    Expect.Throws<BadValueException>(() => editor.Recut(yard.World, 50, 60), "no shot");
  }

  public static void ABadSpanOrAWorldsExceptionIsThrown() {
    var yard = new Yard();
    var editor = new AuteurEditor();
    var take = Fight(yard);
    Expect.Throws<BadValueException>(() => editor.Begin(take, new EditRequest { From = 60 }), "take");
    editor.Begin(take);
    yard.OnQuery = () => throw new FormatException("from the world");
    Expect.Throws<FormatException>(() => { while (!editor.Finished) editor.Advance(yard.World, 1000); });
  }

  public static void AShotHasAMount() {
    var yard = new Yard();
    var shot = new Shot { Mount = new Mount { Place = new Vec3(-14, 2, 1) } };
    shot.Compose(yard.Stage, "FS on ann");
    Expect.Near(-14, yard.Film(shot, 5).Pose.Position.X, 1e-6);
    shot.Mount = null;
    Expect.That(shot.Mount == null, "the mount is gone");
  }
}
