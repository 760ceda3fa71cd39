using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Threading;

namespace Auteur {
  // Owns a native object, and lends it to one writer or to any number of readers. A call that would break that rule,
  // from a callback or from another thread, throws and never waits.
  internal sealed class Handle : SafeHandle {
    // Directors count their owners without atomics, and finalizers have a thread of their own.
    // So every call that creates a holder, adds to one, removes from one or destroys anything is made under this lock.
    public static readonly object Ownership = new object();

    const int Writing = -1;

    // The directors that this one calls, disposed or not. Only a writer touches the list.
    public readonly List<Handle> Held = new List<Handle>();

    readonly string name;
    readonly Action<IntPtr> destroy;
    int users;
    Handle writer, nextTaken;  // While written: whose lease took it, and the next that the same lease took.

    public Handle(string name, IntPtr address, Action<IntPtr> destroy) : base(IntPtr.Zero, true) {
      this.name = name;
      this.destroy = destroy;
      SetHandle(address);
    }

    public override bool IsInvalid => handle == IntPtr.Zero;

    public IntPtr Address => IsClosed ? throw new ObjectDisposedException(name) : handle;

    public Lease Read() {
      int seen;
      do {
        seen = Volatile.Read(ref users);
        if (seen == Writing) throw InUse();
      } while (Interlocked.CompareExchange(ref users, seen + 1, seen) != seen);
      if (!IsClosed) return new Lease(this);
      Return();
      throw new ObjectDisposedException(name);
    }

    public Lease Write() {
      if (!Take(this)) throw InUse();
      Handle busy = TakeHeld(this);
      if (busy == null && !IsClosed) return new Lease(this);
      Return();
      if (IsClosed) throw new ObjectDisposedException(name);
      throw busy.InUse();
    }

    public void DisposeUnlessInUse() {
      if (IsClosed) return;
      if (!Take(this)) throw InUse();
      using (new Lease(this)) Dispose();
    }

    public void Return() {
      if (Volatile.Read(ref users) != Writing) {
        Interlocked.Decrement(ref users);
        return;
      }
      for (Handle each = this, next; each != null; each = next) {
        next = each.nextTaken;
        each.writer = each.nextTaken = null;
        Volatile.Write(ref each.users, 0);
      }
    }

    protected override bool ReleaseHandle() {
      lock (Ownership) destroy(handle);
      return true;
    }

    bool Take(Handle root) {
      if (Interlocked.CompareExchange(ref users, Writing, 0) != 0) return false;
      writer = root;
      return true;
    }

    // Gives the first that is in use elsewhere, or null. One director may be reached by several paths.
    Handle TakeHeld(Handle root) {
      for (int i = 0; i < Held.Count; ++i) {
        Handle each = Held[i];
        if (each.writer == root) continue;
        if (!each.Take(root)) return each;
        each.nextTaken = root.nextTaken;
        root.nextTaken = each;
        Handle busy = each.TakeHeld(root);
        if (busy != null) return busy;
      }
      return null;
    }

    Exception InUse() => new InvalidOperationException(
        $"the {name} is in use, by the call that made this callback or by another thread; wait until that returns");
  }

  // The use of a handle for one call. It also keeps the handle from being finalized. The default is a null pointer.
  internal struct Lease : IDisposable {
    readonly Handle handle;

    public Lease(Handle handle) { this.handle = handle; }

    public static implicit operator IntPtr(Lease lease) =>
        lease.handle != null ? lease.handle.DangerousGetHandle() : IntPtr.Zero;

    public void Dispose() => handle?.Return();
  }
}
