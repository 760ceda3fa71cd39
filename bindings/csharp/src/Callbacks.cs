using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Auteur {
  // IL2CPP and Mono's ahead-of-time compiler know this attribute by its name alone.
  [AttributeUsage(AttributeTargets.Method)]
  internal sealed class MonoPInvokeCallbackAttribute : Attribute {
    public MonoPInvokeCallbackAttribute(Type type) {}
  }

  // What the library calls. No exception may unwind through it, so the first is held until the library returns.
  // Until then the game's delegates are left alone, and the world is solid everywhere.
  internal static unsafe class Callbacks {
    [UnmanagedFunctionPointer(Native.Cdecl)]
    delegate int BlockedCall(IntPtr user, Vec3* from, Vec3* to, uint mask);
    [UnmanagedFunctionPointer(Native.Cdecl)]
    delegate int RaycastCall(IntPtr user, Vec3* from, Vec3* direction, double length, uint mask, auteur_hit* hit);
    [UnmanagedFunctionPointer(Native.Cdecl)]
    delegate int OverlapsCall(IntPtr user, Vec3* centre, double radius, uint mask);
    [UnmanagedFunctionPointer(Native.Cdecl)]
    delegate void LineCall(IntPtr user, Vec3* from, Vec3* to, int ink);

    public static readonly IntPtr Blocked = Keep<BlockedCall>(OnBlocked), Raycast = Keep<RaycastCall>(OnRaycast),
                                  Overlaps = Keep<OverlapsCall>(OnOverlaps), Line = Keep<LineCall>(OnLine);

    // Of the thread and not of the world, which cameras on several threads may share.
    [ThreadStatic] static Exception held;

    public static void Rethrow() {
      Exception thrown = held;
      if (thrown == null) return;
      held = null;
      ExceptionDispatchInfo.Capture(thrown).Throw();
    }

    // A function pointer lasts only as long as its delegate.
    static IntPtr Keep<T>(T callback) {
      GCHandle.Alloc(callback);
      return Marshal.GetFunctionPointerForDelegate(callback);
    }

    static World WorldOf(IntPtr user) => (World)GCHandle.FromIntPtr(user).Target;

    [MonoPInvokeCallback(typeof(BlockedCall))]
    static int OnBlocked(IntPtr user, Vec3* from, Vec3* to, uint mask) {
      try {
        if (held == null) return WorldOf(user).Blocked(*from, *to, (Mask)mask) ? 1 : 0;
      } catch (Exception thrown) {
        held = thrown;
      }
      return 1;
    }

    [MonoPInvokeCallback(typeof(RaycastCall))]
    static int OnRaycast(IntPtr user, Vec3* from, Vec3* direction, double length, uint mask, auteur_hit* hit) {
      try {
        if (held == null) {
          Hit? answer = WorldOf(user).Raycast(*from, *direction, length, (Mask)mask);
          if (!answer.HasValue) return 0;
          Hit met = answer.GetValueOrDefault();
          *hit = new auteur_hit { distance = met.Distance, normal = met.Normal, @object = met.Object };
          return 1;
        }
      } catch (Exception thrown) {
        held = thrown;
      }
      *hit = new auteur_hit { normal = *direction };
      return 1;
    }

    [MonoPInvokeCallback(typeof(OverlapsCall))]
    static int OnOverlaps(IntPtr user, Vec3* centre, double radius, uint mask) {
      try {
        if (held == null) return WorldOf(user).Overlaps(*centre, radius, (Mask)mask) ? 1 : 0;
      } catch (Exception thrown) {
        held = thrown;
      }
      return 1;
    }

    [MonoPInvokeCallback(typeof(LineCall))]
    static void OnLine(IntPtr user, Vec3* from, Vec3* to, int ink) {
      try {
        if (held == null) ((SketchLine)GCHandle.FromIntPtr(user).Target)(*from, *to, (Ink)ink);
      } catch (Exception thrown) {
        held = thrown;
      }
    }
  }
}
