using System;
using System.Collections.Concurrent;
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
    public int Borrower;  // The thread whose callback may use it while it is written, or 0.

    // Leads a callback from an address to its object.
    static readonly ConcurrentDictionary<long, WeakReference> Owners = new ConcurrentDictionary<long, WeakReference>();

    readonly AuteurObject owner;  // So that a lease, or a holder, keeps the object and its delegates alive.
    readonly Action<IntPtr> destroy;
    int users;
    Handle writer, nextTaken;  // While written: whose lease took it, and the next that the same lease took.

    public Handle(AuteurObject owner, IntPtr address, Action<IntPtr> destroy) : base(IntPtr.Zero, true) {
      this.owner = owner;
      this.destroy = destroy;
      SetHandle(address);
      Owners[(long)address] = new WeakReference(owner);
    }

    public override bool IsInvalid => handle == IntPtr.Zero;

    string Name => owner.GetType().Name;

    public static AuteurObject OwnerOf(IntPtr address) => (AuteurObject)Owners[(long)address].Target;

    public AuteurObject HeldAt(IntPtr address) {
      for (int i = 0; i < Held.Count; ++i)
        if (Held[i].handle == address) return Held[i].owner;
      return null;
    }

    public Lease Read() {
      int seen;
      do {
        seen = Volatile.Read(ref users);
        if (seen == Writing) return Borrow();
      } while (Interlocked.CompareExchange(ref users, seen + 1, seen) != seen);
      if (!IsClosed) return new Lease(this);
      Return();
      throw new ObjectDisposedException(Name);
    }

    // For an argument of a call on `other`, whose own lease may already cover it. One that it holds may be disposed.
    public Lease ReadBeside(Handle other) {
      if (other == null || writer != other) return Read();
      return !IsClosed || other.Held.Contains(this) ? new Lease(this, true) : throw new ObjectDisposedException(Name);
    }

    public Lease Write() {
      if (!Take(this)) return Borrow();
      Handle busy = TakeHeld(this);
      if (busy == null && !IsClosed) return new Lease(this);
      Return();
      throw IsClosed ? new ObjectDisposedException(Name) : busy.InUse();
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
      Owners.TryRemove((long)handle, out WeakReference gone);
      lock (Ownership) destroy(handle);
      return true;
    }

    Lease Borrow() => Borrower == Environment.CurrentManagedThreadId ? new Lease(this, borrowed: true) : throw InUse();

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
        $"the {Name} is in use, by the call that made this callback or by another thread; wait until that returns");
  }

  // Lets a custom director's callback use what the call that made it is writing, until the loan is disposed.
  internal struct Loan : IDisposable {
    readonly Handle lent;
    readonly int former;

    public Loan(Handle handle) {
      lent = handle;
      former = Interlocked.Exchange(ref handle.Borrower, Environment.CurrentManagedThreadId);
    }

    public void Dispose() => lent.Borrower = former;
  }

  // The use of a handle for one call. It also keeps the handle from being finalized. The default is a null pointer.
  internal struct Lease : IDisposable {
    readonly Handle handle;
    readonly bool borrowed;

    public Lease(Handle handle, bool borrowed = false) { this.handle = handle; this.borrowed = borrowed; }

    public static implicit operator IntPtr(Lease lease) =>
        lease.handle != null ? lease.handle.DangerousGetHandle() : IntPtr.Zero;

    public void Dispose() {
      if (!borrowed) handle?.Return();
    }
  }
}
