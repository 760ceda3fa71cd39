using System;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Threading;

namespace Auteur {
  // IL2CPP and Mono's ahead-of-time compiler know this attribute by its name alone.
  [AttributeUsage(AttributeTargets.Method)]
  internal sealed class MonoPInvokeCallbackAttribute : Attribute {
    public MonoPInvokeCallbackAttribute(Type type) {}
  }

  // Leads a callback to its object. A strong link would keep an object alive whose delegates refer to it.
  internal sealed class CallbackTarget {
    public readonly IntPtr User;

    public CallbackTarget(AuteurObject owner) {
      User = GCHandle.ToIntPtr(GCHandle.Alloc(owner, GCHandleType.WeakTrackResurrection));
    }

    ~CallbackTarget() => GCHandle.FromIntPtr(User).Free();
  }

  // What the library calls, by way of generated methods that catch every exception, since none may unwind through it.
  // The first is held until the library returns. Until then the game's code is left alone.
  internal static unsafe partial class Callbacks {
    // Each thread holds its own exception, since cameras on several threads may share a world.
    [ThreadStatic] static Exception held;
    // How many threads hold one. Every call reads this, which is quicker than reading its thread's.
    public static int Failures;

    public static void Rethrow() {
      Exception thrown = held;
      if (thrown == null) return;
      held = null;
      Interlocked.Decrement(ref Failures);
      ExceptionDispatchInfo.Capture(thrown).Throw();
    }

    static void Hold(Exception thrown) {
      held = thrown;
      Interlocked.Increment(ref Failures);
    }

    // A function pointer lasts only as long as its delegate, so that is never freed.
    static IntPtr Keep<T>(T callback) => Marshal.GetFunctionPointerForDelegate((T)GCHandle.Alloc(callback).Target);

    static object Target(IntPtr user) => GCHandle.FromIntPtr(user).Target;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static int AnswerBlocked(IntPtr user, Vec3* from, Vec3* to, uint mask) =>
        ((World)Target(user)).OnBlocked(*from, *to, (Mask)mask) ? 1 : 0;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static int AnswerRaycast(IntPtr user, Vec3* from, Vec3* direction, double length, uint mask, auteur_hit* hit) {
      Hit? answer = ((World)Target(user)).OnRaycast(*from, *direction, length, (Mask)mask);
      if (answer.HasValue) *hit = answer.GetValueOrDefault().Raw;
      return answer.HasValue ? 1 : 0;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    static int AnswerOverlaps(IntPtr user, Vec3* centre, double radius, uint mask) =>
        ((World)Target(user)).OnOverlaps(*centre, radius, (Mask)mask) ? 1 : 0;

    static void AnswerLine(IntPtr user, Vec3* from, Vec3* to, int ink) =>
        ((SketchLine)Target(user))(*from, *to, (Ink)ink);

    static int AnswerDirect(IntPtr user, IntPtr shot, IntPtr stage, IntPtr camera, double gameDt, double realDt) {
      var director = (CustomDirector)Target(user);
      var asker = (AuteurCamera)Handle.OwnerOf(camera);
      using (Loan own = new Loan(director.Handle), cameras = new Loan(asker.Handle))
        director.OnDirect((Stage)Handle.OwnerOf(stage), asker, gameDt, realDt);
      return 1;
    }

    static int AnswerSetAspect(IntPtr user, IntPtr shot, double aspect) {
      var director = (CustomDirector)Target(user);
      using (new Loan(director.Handle)) director.OnAspect(aspect);
      return 1;
    }

    static int AnswerSetStyle(IntPtr user, IntPtr shot, IntPtr style) {
      var director = (CustomDirector)Target(user);
      using (var own = director.GivenStyle.Handle.Write()) Native.auteur_style_copy_from(own, style).Check();
      using (new Loan(director.Handle)) director.OnStyle(director.GivenStyle);
      return 1;
    }
  }
}
