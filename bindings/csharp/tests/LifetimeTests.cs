using System;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Auteur;

static class LifetimeTests {
  // Mono scans stacks conservatively, so garbage is made on a thread that has ended by the time of collecting.
  static void OnThread(Action act) => Task.Factory.StartNew(act, TaskCreationOptions.LongRunning).Wait();

  static void Collect() {
    GC.Collect();
    GC.WaitForPendingFinalizers();
  }

  public static void UseAfterDisposeThrowsAndLeavesTheRestUsable() {
    foreach (var pick in new Func<Yard, AuteurObject>[] { y => y.World, y => y.Stage, y => y.Follow, y => y.Camera }) {
      var yard = new Yard();
      pick(yard).Dispose();
      pick(yard).Dispose();
      Expect.Throws<ObjectDisposedException>(() => yard.Film(yard.Follow), pick(yard).GetType().Name);
      foreach (var each in new AuteurObject[] { yard.World, yard.Stage, yard.Follow, yard.Camera }) each.Dispose();
      Expect.Throws<ObjectDisposedException>(() => new Switcher().Add(yard.Follow));
      Expect.Throws<ObjectDisposedException>(() => new HintsDirector(yard.Follow));
    }
  }

  public static void AHeldDirectorOutlivesItsDisposal() {
    var yard = new Yard();
    var switcher = new Switcher();
    switcher.Add(yard.Follow);
    switcher.Add(new HintsDirector(yard.Follow), -1);
    yard.Follow.Dispose();
    Collect();
    Expect.Equal(1, yard.Film(switcher, 10).Visible);
    switcher.Remove(yard.Follow);
    Expect.That(switcher.OnAir is HintsDirector, "the other is on air");
    Expect.Equal(1, yard.Film(switcher, 10).Visible);
    Expect.Throws<ObjectDisposedException>(() => switcher.Remove(yard.Follow));
  }

  public static void FinalizersMayReleaseADirectorThatIsBeingHeldAndLetGo() {
    var yard = new Yard();
    var switcher = new Switcher();
    for (int round = 0; round < 20; ++round) {
      for (int i = 0; i < 200; ++i) new Switcher().Add(yard.Follow);
      GC.Collect();
      for (int i = 0; i < 1000; ++i) {
        switcher.Add(yard.Follow);
        switcher.Remove(yard.Follow);
      }
    }
    Collect();
    Expect.Equal(1, yard.Film(yard.Follow, 10).Visible);
  }

  public static void AWorldWhoseDelegatesReferToItIsCollected() {
    WeakReference world = null;
    OnThread(() => world = new WeakReference(new Yard().World));
    for (int attempt = 0; attempt < 100 && world.IsAlive; ++attempt) {
      Thread.Sleep(1);
      Collect();
    }
    Expect.That(!world.IsAlive, "the world is gone");
  }

  public static void CollectingInsideACallbackHarmsNothing() {
    var yard = new Yard();
    int collections = 0;
    yard.OnQuery = () => { if (++collections < 4) Collect(); };
    yard.Camera.Update(yard.World, yard.Stage, new FollowDirector(yard.Ann), Yard.Dt);
    Expect.Equal(new Yard().Film(new FollowDirector(yard.Ann)).Pose, yard.Camera.View.Pose);
  }

  public static void ADelegatesExceptionComesOutOfUpdateAndTheCameraRecovers() {
    for (int fatal = 1; fatal < 40; ++fatal) {
      var yard = new Yard();
      var fault = new FormatException();
      int queries = 0;
      yard.OnQuery = () => { if (++queries == fatal) throw fault; };
      Expect.Equal(fault, Expect.Throws<FormatException>(() => yard.Film(yard.Follow, 60)));
      Expect.Equal(fatal, queries);
      Expect.Equal(1, yard.Film(yard.Follow, 120).Visible);
    }
  }

  public static void ACallbackCannotDisposeOrChangeWhatTheUpdateUses() {
    var yard = new Yard();
    var hints = new HintsDirector(yard.Follow);
    var switcher = new Switcher();
    switcher.Add(hints);
    foreach (var meddle in new Action[] {
      yard.World.Dispose, yard.Stage.Dispose, yard.Camera.Dispose, switcher.Dispose, yard.Follow.Dispose,
      () => yard.Stage.Add(), () => yard.Follow.AddCompanion(yard.Bob), () => switcher.Remove(hints),
      () => yard.Camera.SetBudget(16), () => yard.Camera.Update(yard.World, yard.Stage, switcher, 0),
      () => new AuteurCamera().Update(yard.World, yard.Stage, new HintsDirector(yard.Follow), 0),
    }) {
      yard.OnQuery = meddle;
      Expect.Throws<InvalidOperationException>(() => yard.Film(switcher, 60), "in use");
    }
    yard.OnQuery = () => Expect.Equal("ann", yard.Stage.Name(yard.Ann));
    Expect.Equal(1, yard.Film(switcher, 120).Visible);
  }

  public static void ASketchMayReadItsCameraButNotDisposeIt() {
    var yard = new Yard();
    yard.Film(yard.Follow, 5);
    int frameLines = 0;
    yard.Camera.Sketch((from, to, ink) => frameLines += ink == Ink.Frame && yard.Camera.View.Visible > 0 ? 1 : 0);
    Expect.That(frameLines >= 4, "the frame is drawn");
    Expect.Throws<InvalidOperationException>(() => yard.Camera.Sketch((from, to, ink) => yard.Camera.Dispose()));
    yard.Camera.Dispose();
  }

  public static void CamerasOnSeveralThreadsShareAWorldAndAStageButNotTheirExceptions() {
    var yard = new Yard();
    var failing = new ThreadLocal<bool>();
    yard.OnQuery = () => { if (failing.Value) throw new FormatException(); };
    Func<bool, AuteurPose> film = fail => {
      failing.Value = fail;
      var camera = new AuteurCamera();
      var follow = new FollowDirector(yard.Ann);
      for (int frame = 0; frame < 2000; ++frame) {
        try {
          camera.Update(yard.World, yard.Stage, follow, 0, Yard.Dt);
        } catch (FormatException) when (fail) {}
      }
      return camera.View.Pose;
    };
    var tasks = new[] { true, false, false, false }
        .Select(fail => Task.Factory.StartNew(() => film(fail), TaskCreationOptions.LongRunning)).ToArray();
    Task.WaitAll(tasks);
    foreach (var task in tasks.Skip(1)) Expect.Equal(film(false), task.Result);
  }

  public static void AFrameMakesNoGarbage() {
    var yard = new Yard();
    var switcher = new Switcher();
    switcher.Add(new HintsDirector(new OrbitDirector(yard.Ann)));
    double sum = 0;
    SketchLine line = (from, to, ink) => sum += from.X;
    Func<long> play = () => {
      long before = GC.GetAllocatedBytesForCurrentThread();
      for (int frame = 0; frame < 300; ++frame) {
        yard.Stage.Advance(Yard.Dt);
        yard.Stage.Place(yard.Ann, new Body { Feet = new Vec3(0, 0, frame / 30.0) });
        yard.Camera.Input = new AuteurInput { Turn = 2, Moving = true };
        yard.Camera.Update(yard.World, yard.Stage, switcher, Yard.Dt);
        View view = yard.Camera.View;
        sum += view.Pose.Rotation.W + view.Lens.FovY + view.GetScore(0) + yard.Camera.Reason.Motivation;
        yard.Camera.Sketch(line);
      }
      return GC.GetAllocatedBytesForCurrentThread() - before;
    };
    play();
    Expect.Equal(0, play());
    yard.OnQuery = () => GC.KeepAlive(new byte[1]);
    Expect.That(play() > 0, "the meter sees garbage");
  }
}
