// The cost of a frame of the parity walk through C# and its delegates, beside the same in C.
using System;
using System.Runtime.InteropServices;

static class Bench {
  const int Rounds = 400;  // Enough for .NET to reach its optimising compiler.

  [DllImport("timed_walk")] static extern double thread_seconds();
  [DllImport("timed_walk")] static extern double timed_walk(int frames);

  static void Main() {
    double inC = double.MaxValue, inCSharp = double.MaxValue, began = 0;
    int queries = 0;
    for (int round = 0; round < Rounds; ++round) {
      inC = Math.Min(inC, timed_walk(Walk.Frames));
      Walk.Film((frame, view) => {
        queries = frame == 0 ? 0 : queries + view.Queries;
        if (frame == 0) began = thread_seconds();
        if (frame == Walk.Frames - 1) inCSharp = Math.Min(inCSharp, thread_seconds() - began);
      });
    }
    const double timed = Walk.Frames - 1;
    Console.WriteLine($"{inCSharp / timed * 1e6:F2} us a frame, C {inC / timed * 1e6:F2} us, " +
                      $"ratio {inCSharp / inC:F2}, {queries / timed:F1} queries");
  }
}
