// Runs each public static method of the classes named *Tests, from the root of the checkout.
using System;
using System.Linq;
using System.Reflection;
using Auteur;

static class Runner {
  static int Main() {
    var tests = typeof(Runner).Assembly.GetTypes().Where(type => type.Name.EndsWith("Tests"))
        .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static)).ToList();
    int failed = 0;
    foreach (MethodInfo test in tests) {
      try {
        test.Invoke(null, null);
      } catch (TargetInvocationException failure) {
        Console.WriteLine($"FAILED {test.DeclaringType}.{test.Name}: {failure.InnerException}");
        ++failed;
      }
    }
    Console.WriteLine($"{tests.Count - failed} of {tests.Count} tests passed.");
    return failed == 0 && tests.Count > 0 ? 0 : 1;
  }
}

static class Expect {
  public static void That(bool holds, string what) {
    if (!holds) throw new Exception($"expected that {what}");
  }

  public static void Equal<T>(T wanted, T got) => That(Equals(wanted, got), $"{got} would be {wanted}");

  public static void Near(double wanted, double got, double within) =>
      That(Math.Abs(wanted - got) <= within, $"{got} would be within {within} of {wanted}");

  public static T Throws<T>(Action act, string saying = "") where T : Exception {
    try {
      act();
    } catch (T thrown) {
      That(thrown.GetType() == typeof(T) && thrown.Message.Contains(saying), $"{thrown} would say {saying}");
      return thrown;
    }
    throw new Exception($"expected a {typeof(T).Name}");
  }
}

// Ann and Bob in the parity walk's yard. OnQuery runs inside each of the world's delegates.
sealed class Yard {
  public const double Dt = 1.0 / 60;

  public readonly Stage Stage = new Stage();
  public readonly AuteurCamera Camera = new AuteurCamera();
  public readonly World World;
  public readonly ActorId Ann, Bob;
  public readonly FollowDirector Follow;
  public Action OnQuery;

  public Yard() {
    World = new World((from, direction, length, mask) => Tell(Walk.Raycast(from, direction, length, mask)),
                      (centre, radius, mask) => Tell(Walk.Overlaps(centre, radius, mask)),
                      (from, to, mask) => Tell(Walk.Blocked(from, to, mask)));
    Ann = Stage.Add("ann");
    Bob = Stage.Add("bob");
    Stage.Place(Ann, new Body { Feet = new Vec3(-10, 0, 0) });
    Stage.Place(Bob, new Body { Feet = new Vec3(-10, 0, 3), Yaw = 180 });
    Follow = new FollowDirector(Ann);
  }

  public View Film(Director director, int frames = 1) {
    for (int frame = 0; frame < frames; ++frame) {
      Stage.Advance(Dt);
      Camera.Update(World, Stage, director, Dt);
    }
    return Camera.View;
  }

  T Tell<T>(T answer) {
    OnQuery?.Invoke();
    return answer;
  }
}
